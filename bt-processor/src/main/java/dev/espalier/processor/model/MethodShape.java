package dev.espalier.processor.model;

/** How a node runs its method. */
public enum MethodShape {
  /** Answers at once, and treats any exception as a bug. */
  CONDITION,
  /** Ends in the tick in which it starts. */
  INSTANT,
  /** Is called on every tick until the {@code Status} that it returns is not RUNNING. */
  STATUS,
  /** Is called once; another method is then polled. */
  UNTIL,
  /** Is called on every tick, until another method says that it is done, or for ever. */
  EVERY_TICK,
  /** Returns a {@code CompletionStage}. */
  STAGE,
  /** Returns a plain {@code Future}. */
  FUTURE,
  /** Runs on the tree's executor. */
  BLOCKING,
  /** Returns an {@code Activity}. */
  ACTIVITY
}
