package dev.espalier;

/** Where a node stands. A tick gives any of these but {@link #IDLE}. */
public enum Status {
  /** Not ticked in its parent's current run, or halted. */
  IDLE,
  /** Started and not finished: it wants another tick. */
  RUNNING,
  /** Finished, and did what it is for. */
  SUCCESS,
  /** Finished, and did not do what it is for. */
  FAILURE,
  /** Passed over: its parent treats it as absent. */
  SKIPPED;
}
