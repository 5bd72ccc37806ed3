package dev.espalier.debug;

import dev.espalier.Status;

/**
 * What a node changed to in a recording: a {@link Status}, or HALTED if it became IDLE through a
 * halt.
 *
 * <pre>{@code
 * boolean cutShort = recording.at(100).nodes().get(0).last() == Mark.HALTED;
 * }</pre>
 */
public enum Mark {
  /** Not ticked in its parent's current run. */
  IDLE,
  /** Started and not finished. */
  RUNNING,
  /** Succeeded. */
  SUCCESS,
  /** Failed. */
  FAILURE,
  /** Passed over. */
  SKIPPED,
  /** Cut short, and so IDLE. */
  HALTED
}
