package dev.espalier.internal.trace;

import dev.espalier.internal.state.Codes;

/** A node and what it was told, in one int. That is a status's code, or one of these. */
public final class Answer {
  /** The node read an input that the user's code gives. */
  public static final int READ = 3;

  /** The node may not start, as something that was halted still has its actuator. */
  public static final int HELD = 5;

  /** The node failed with an exception. */
  public static final int CAUSED = 6;

  private static final int BITS = 4;

  private Answer() {}

  /** Never gives 0. */
  public static int of(int node, int outcome) {
    return node << BITS | outcome;
  }

  public static int node(int answer) {
    return answer >>> BITS;
  }

  public static int outcome(int answer) {
    return answer & Codes.STATUS_BITS;
  }
}
