package dev.espalier.internal.state;

import dev.espalier.Status;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Trait;
import org.jspecify.annotations.Nullable;

/** Statuses as bits, so that "running or failed" is one test, and the flags stored beside them. */
public final class Codes {
  public static final int IDLE = 0;
  public static final int RUNNING = 1;
  public static final int SUCCESS = 2;
  public static final int FAILURE = 4;
  public static final int SKIPPED = 8;

  public static final int STATUS_BITS = 15;

  /** With RUNNING: the node has no work under way, so a halt has nothing to undo. */
  public static final int WAITING = 16;

  /** With RUNNING: a pause has halted this node, and its parents keep its place. */
  public static final int PAUSED = 32;

  /** Without RUNNING: the action is being halted, and its {@code onEnd} has yet to run. */
  public static final int END_DUE = 16;

  /** With FAILURE: the run's notes hold the exception behind it. */
  public static final int CAUSED = 64;

  /**
   * Is only for explanations. With IDLE: the site was cut short. With a chain's FAILURE: that very
   * tick cut one of its children short.
   */
  public static final int HALTED = 128;

  private Codes() {}

  public static boolean isHalted(int state) {
    return (state & (HALTED | STATUS_BITS)) == HALTED;
  }

  /** Gives the results after which a custom node goes on with the same run. */
  public static int outlastedBy(Plan plan) {
    return (plan.has(Trait.OUTLASTS_SKIP) ? SKIPPED : 0)
        | (plan.has(Trait.OUTLASTS_RESULT) ? SUCCESS | FAILURE : 0);
  }

  public static int of(boolean succeeded) {
    return succeeded ? SUCCESS : FAILURE;
  }

  public static boolean isDecided(int status) {
    return (status & (SUCCESS | FAILURE)) != 0;
  }

  /** Takes a status from the user's code. It compares references, which the JIT can fold. */
  public static int of(@Nullable Status status) {
    if (status == Status.RUNNING) {
      return RUNNING;
    }
    if (status == Status.SUCCESS) {
      return SUCCESS;
    }
    return status == Status.FAILURE ? FAILURE : rare(status);
  }

  private static int rare(@Nullable Status status) {
    if (status == Status.SKIPPED) {
      return SKIPPED;
    }
    throw Fault.unexpected(
        new IllegalStateException(
            "a node must return RUNNING, SUCCESS, FAILURE or SKIPPED, not " + status));
  }

  public static Status status(int code) {
    if (code == RUNNING) {
      return Status.RUNNING;
    }
    if (code == SUCCESS) {
      return Status.SUCCESS;
    }
    return code == FAILURE ? Status.FAILURE : code == SKIPPED ? Status.SKIPPED : Status.IDLE;
  }
}
