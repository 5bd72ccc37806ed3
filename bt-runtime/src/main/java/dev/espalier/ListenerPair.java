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
    } finally {
      second.tickStarted(tree);
    }
  }

  @Override
  public void tickEnded(Tree tree, Status status) {
    try {
      first.tickEnded(tree, status);
    } finally {
      second.tickEnded(tree, status);
    }
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    try {
      first.nodeStarted(tree, node);
    } finally {
      second.nodeStarted(tree, node);
    }
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    try {
      first.nodeResumed(tree, node);
    } finally {
      second.nodeResumed(tree, node);
    }
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    try {
      first.nodeRunning(tree, node);
    } finally {
      second.nodeRunning(tree, node);
    }
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    try {
      first.nodeFinished(tree, node, status, cause);
    } finally {
      second.nodeFinished(tree, node, status, cause);
    }
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    try {
      first.nodeHalted(tree, node);
    } finally {
      second.nodeHalted(tree, node);
    }
  }

  @Override
  public void keyChanged(Tree tree, Key<?> key) {
    try {
      first.keyChanged(tree, key);
    } finally {
      second.keyChanged(tree, key);
    }
  }

  @Override
  public void overran(Tree tree, Duration late) {
    try {
      first.overran(tree, late);
    } finally {
      second.overran(tree, late);
    }
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    try {
      first.stopped(tree, fault);
    } finally {
      second.stopped(tree, fault);
    }
  }

  @Override
  public void paused(Tree tree) {
    try {
      first.paused(tree);
    } finally {
      second.paused(tree);
    }
  }

  @Override
  public void resumed(Tree tree) {
    try {
      first.resumed(tree);
    } finally {
      second.resumed(tree);
    }
  }

  @Override
  public void reset(Tree tree) {
    try {
      first.reset(tree);
    } finally {
      second.reset(tree);
    }
  }

  @Override
  public void closed(Tree tree) {
    try {
      first.closed(tree);
    } finally {
      second.closed(tree);
    }
  }
}
