package dev.espalier;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Two attached listeners as one. The second hears an event even if the first throws, so that a
 * recorder still sees each node end. Each event is spelt out because a lambda for it would be
 * allocated.
 */
record ListenerPair(TreeListener first, TreeListener second) implements TreeListener {
  @Override
  public void tickStarted(Tree tree) {
    try {
      first.tickStarted(tree);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.tickStarted(tree));
      throw thrown;
    }
    second.tickStarted(tree);
  }

  @Override
  public void tickEnded(Tree tree, Status status) {
    try {
      first.tickEnded(tree, status);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.tickEnded(tree, status));
      throw thrown;
    }
    second.tickEnded(tree, status);
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    try {
      first.nodeStarted(tree, node);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.nodeStarted(tree, node));
      throw thrown;
    }
    second.nodeStarted(tree, node);
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    try {
      first.nodeResumed(tree, node);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.nodeResumed(tree, node));
      throw thrown;
    }
    second.nodeResumed(tree, node);
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    try {
      first.nodeRunning(tree, node);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.nodeRunning(tree, node));
      throw thrown;
    }
    second.nodeRunning(tree, node);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    try {
      first.nodeFinished(tree, node, status, cause);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.nodeFinished(tree, node, status, cause));
      throw thrown;
    }
    second.nodeFinished(tree, node, status, cause);
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    try {
      first.nodeHalted(tree, node);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.nodeHalted(tree, node));
      throw thrown;
    }
    second.nodeHalted(tree, node);
  }

  @Override
  public void keyChanged(Tree tree, Key<?> key) {
    try {
      first.keyChanged(tree, key);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.keyChanged(tree, key));
      throw thrown;
    }
    second.keyChanged(tree, key);
  }

  @Override
  public void overran(Tree tree, Duration late) {
    try {
      first.overran(tree, late);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.overran(tree, late));
      throw thrown;
    }
    second.overran(tree, late);
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    try {
      first.stopped(tree, fault);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.stopped(tree, fault));
      throw thrown;
    }
    second.stopped(tree, fault);
  }

  @Override
  public void paused(Tree tree) {
    try {
      first.paused(tree);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.paused(tree));
      throw thrown;
    }
    second.paused(tree);
  }

  @Override
  public void resumed(Tree tree) {
    try {
      first.resumed(tree);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.resumed(tree));
      throw thrown;
    }
    second.resumed(tree);
  }

  @Override
  public void reset(Tree tree) {
    try {
      first.reset(tree);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.reset(tree));
      throw thrown;
    }
    second.reset(tree);
  }

  @Override
  public void rearmed(Tree tree) {
    try {
      first.rearmed(tree);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.rearmed(tree));
      throw thrown;
    }
    second.rearmed(tree);
  }

  @Override
  public void closed(Tree tree) {
    try {
      first.closed(tree);
    } catch (Throwable thrown) {
      despite(thrown, () -> second.closed(tree));
      throw thrown;
    }
    second.closed(tree);
  }

  private static void despite(Throwable thrown, Runnable event) {
    try {
      event.run();
    } catch (Throwable more) {
      if (!more.equals(thrown)) {
        thrown.addSuppressed(more);
      }
    }
  }
}
