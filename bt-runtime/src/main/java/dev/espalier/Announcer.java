package dev.espalier;

import dev.espalier.engine.Codes;
import dev.espalier.engine.Fault;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Observer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Turns the engine's events into a listener's. */
@SuppressWarnings("ArrayRecordComponent") // Never compared; an array is the quickest look-up.
record Announcer(Tree tree, NodeInfo[] nodes, TreeListener listener) implements Observer {
  @Override
  public void tickStarted() {
    listener.tickStarted(tree);
  }

  @Override
  public void tickEnded(int status) {
    listener.tickEnded(tree, Node.engineStatus(status));
  }

  @Override
  public void nodeEntered(int node, boolean starting) {
    if (starting) {
      listener.nodeStarted(tree, nodes[node]);
    } else {
      listener.nodeResumed(tree, nodes[node]);
    }
  }

  @Override
  public void nodeReturned(int node, int status, @Nullable Throwable cause) {
    if (status == Codes.RUNNING) {
      listener.nodeRunning(tree, nodes[node]);
    } else {

      listener.nodeFinished(tree, nodes[node], Node.engineStatus(status), cause);
    }
  }

  @Override
  public void nodeHalted(int node) {
    listener.nodeHalted(tree, nodes[node]);
  }

  @Override
  public void keyChanged(int key) {
    listener.keyChanged(tree, tree.definition().keys.get(key));
  }

  @Override
  public void otherKeyChanged(KeySpec<?> key) {
    listener.keyChanged(tree, new Key<>(key));
  }

  @Override
  public void overran(long lateNanos) {
    listener.overran(tree, Duration.ofNanos(lateNanos));
  }

  @Override
  public void stopped(@Nullable Fault fault) {
    listener.stopped(tree, fault == null ? null : tree.exceptionFor(fault));
  }

  @Override
  public void turned(Observer.Turn turn) {
    switch (turn) {
      case PAUSED -> listener.paused(tree);
      case RESUMED -> listener.resumed(tree);
      case RESET -> listener.reset(tree);
      case REARMED -> listener.rearmed(tree);
      case CLOSED -> listener.closed(tree);
    }
  }
}
