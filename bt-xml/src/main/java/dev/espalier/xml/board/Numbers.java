package dev.espalier.xml.board;

import dev.espalier.xml.literal.BadValue;

/** Converts between kinds of number, if nothing is lost. */
public final class Numbers {
  /** Two reals this close are equal, in a script and in a switch. */
  public static final double TOLERANCE = 0x1p-23;

  private static final long FIRST_INEXACT = 1L << 53;

  private Numbers() {}

  public static long whole(double real) {
    if (real != Math.rint(real) || real < -0x1p63 || real >= 0x1p63) {
      throw new BadValue(real + " is not a whole number");
    }
    return (long) real;
  }

  public static double real(long whole) {
    if (whole >= FIRST_INEXACT || whole <= -FIRST_INEXACT) {
      throw new BadValue(whole + " is too large to be used as a real");
    }
    return (double) whole;
  }

  static long within(long whole, long min, long max) {
    if (whole < min || whole > max) {
      throw new BadValue(whole + " is not between " + min + " and " + max);
    }
    return whole;
  }

  static int toInt(long whole) {
    return (int) within(whole, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** The number of a value whose kind is INT. */
  @SuppressWarnings("EnumOrdinal") // The format numbers an enum's constants.
  static long of(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return value instanceof Enum<?> constant ? constant.ordinal() : ((Number) value).longValue();
  }
}
