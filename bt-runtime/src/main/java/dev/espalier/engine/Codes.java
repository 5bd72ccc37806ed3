package dev.espalier.engine;

/** Statuses as bits, so that "running or failed" is one test, and the flags stored beside them. */
public final class Codes {
  public static final int IDLE = 0;
  public static final int RUNNING = 1;
  public static final int SUCCESS = 2;
  public static final int FAILURE = 4;
  public static final int SKIPPED = 8;

  static final int STATUS_BITS = 15;

  /** With RUNNING: the node has begun no work, so a halt has nothing to undo. */
  static final int WAITING = 16;

  /** With RUNNING: a pause has halted this action, and its parents keep its place. */
  static final int PAUSED = 32;

  /** With FAILURE: the run's notes hold the exception behind it. */
  static final int CAUSED = 64;

  private Codes() {}

  public static int of(boolean succeeded) {
    return succeeded ? SUCCESS : FAILURE;
  }

  public static boolean isDecided(int status) {
    return (status & (SUCCESS | FAILURE)) != 0;
  }
}
