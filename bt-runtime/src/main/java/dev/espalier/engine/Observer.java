package dev.espalier.engine;

import org.jspecify.annotations.Nullable;

/** Receives a run's events. Nodes and keys are given by their numbers in the layout. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** What can happen to a tree as a whole, between ticks. */
  enum Turn {
    PAUSED,
    RESUMED,
    RESET,
    REARMED,
    CLOSED
  }

  default void tickStarted() {}

  default void tickEnded(int status) {}

  default void nodeEntered(int node, boolean starting) {}

  default void nodeReturned(int node, int status, @Nullable Throwable cause) {}

  default void nodeHalted(int node) {}

  default void keyChanged(int key) {}

  /** Reports the change of a key that no node uses. */
  default void otherKeyChanged(KeySpec<?> key) {}

  default void overran(long lateNanos) {}

  default void stopped(@Nullable Fault fault) {}

  default void turned(Turn turn) {}
}
