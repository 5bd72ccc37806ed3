package dev.espalier.engine;

/** Statuses as bits, so that "running or failed" is one test, and the flags stored beside them. */
public final class Codes {
  public static final int IDLE = 0;
  public static final int RUNNING = 1;
  public static final int SUCCESS = 2;
  public static final int FAILURE = 4;
  public static final int SKIPPED = 8;

  static final int STATUS_BITS = 15;

  /** With RUNNING: the node has no work under way, so a halt has nothing to undo. */
  static final int WAITING = 16;

  /** With RUNNING: a pause has halted this node, and its parents keep its place. */
  public static final int PAUSED = 32;

  /** Without RUNNING: the action is being halted, and its {@code onEnd} has yet to run. */
  static final int END_DUE = 16;

  /** With FAILURE: the run's notes hold the exception behind it. */
  static final int CAUSED = 64;

  /**
   * Is only for explanations. With IDLE: the site was cut short. With a chain's FAILURE: that very
   * tick cut one of its children short.
   */
  public static final int HALTED = 128;

  private Codes() {}

  static boolean isHalted(int state) {
    return (state & (HALTED | STATUS_BITS)) == HALTED;
  }

  /** Gives what a chain stores after a tick in which it halted a child. */
  static int afterHalting(int state) {
    return (state & FAILURE) == 0 ? state : state | HALTED;
  }

  public static int of(boolean succeeded) {
    return succeeded ? SUCCESS : FAILURE;
  }

  public static boolean isDecided(int status) {
    return (status & (SUCCESS | FAILURE)) != 0;
  }
}
