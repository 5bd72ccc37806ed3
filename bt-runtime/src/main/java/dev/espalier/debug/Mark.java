package dev.espalier.debug;

import dev.espalier.Status;

/** What a node changed to: a {@link Status}, or the way of becoming IDLE that is worth telling. */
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
  HALTED;

  static Mark of(Status status) {
    return switch (status) {
      case IDLE -> IDLE;
      case RUNNING -> RUNNING;
      case SUCCESS -> SUCCESS;
      case FAILURE -> FAILURE;
      case SKIPPED -> SKIPPED;
    };
  }

  /** Gives the status that a node has after this change. */
  Status status() {
    return switch (this) {
      case IDLE, HALTED -> Status.IDLE;
      case RUNNING -> Status.RUNNING;
      case SUCCESS -> Status.SUCCESS;
      case FAILURE -> Status.FAILURE;
      case SKIPPED -> Status.SKIPPED;
    };
  }
}
