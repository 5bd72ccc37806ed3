package dev.espalier.internal.check;

/** What is known of a number of rounds or a threshold: it lies in this range, ends included. */
public record Count(int least, int most) {
  /** A number that is read when the tree runs. */
  public static final Count ANY = new Count(0, Integer.MAX_VALUE);

  /** A constant. */
  public static Count exactly(int value) {
    return new Count(value, value);
  }

  /** The least that it can be, where a value below {@code floor} stops the tree as it is read. */
  public int least(int floor) {
    return isConstant() ? least : floor;
  }

  boolean isConstant() {
    return least == most;
  }
}
