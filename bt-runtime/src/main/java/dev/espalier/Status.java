package dev.espalier;

/**
 * How a node is doing: still running, succeeded, failed, skipped or not started. A tick gives any
 * of these but {@link #IDLE}.
 *
 * <pre>{@code
 * Status status = tree.tick();
 * boolean finished = status != Status.RUNNING;
 * }</pre>
 */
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
