package dev.espalier.xml.literal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers, booleans and durations. Text is read whole or refused, never in part. */
public final class Scalars {
  private static final Pattern DURATION =
      Pattern.compile("([0-9]{1,19}(?:\\.[0-9]{1,9})?|\\.[0-9]{1,9}) ?(ns|us|ms|s|min|h)");
  private static final Map<String, Long> NANOS_PER_UNIT =
      Map.of(
          "ns", 1L,
          "us", 1_000L,
          "ms", 1_000_000L,
          "s", 1_000_000_000L,
          "min", 60_000_000_000L,
          "h", 3_600_000_000_000L);

  private Scalars() {}

  public static boolean isTrue(String text) {
    return text.equals("true") || text.equals("True") || text.equals("TRUE") || text.equals("1");
  }

  public static boolean isFalse(String text) {
    return text.equals("false") || text.equals("False") || text.equals("FALSE") || text.equals("0");
  }

  /** Whether the text is a boolean that is no number. */
  public static boolean isTruthWord(String text) {
    return text.length() > 1 && (isTrue(text) || isFalse(text));
  }

  public static boolean toBoolean(String text) {
    if (!isTrue(text) && !isFalse(text)) {
      throw BadValue.isNot(text, "a boolean; write true or false");
    }
    return isTrue(text);
  }

  public static boolean isInteger(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    return text.length() > start && digitsEnd(text, start) == text.length();
  }

  public static long toLong(String text) {
    return toLong(text, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public static long toLong(String text, long min, long max) {
    if (!isInteger(text)) {
      throw BadValue.isNot(text, "a whole number");
    }
    try {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException tooLong) {
      throw outOfRange(text, min, max);
    }
    throw outOfRange(text, min, max);
  }

  private static BadValue outOfRange(String text, long min, long max) {
    return BadValue.isNot(text, "between " + min + " and " + max);
  }

  public static boolean isReal(String text) {
    if (text.equals("inf") || text.equals("-inf") || text.equals("nan")) {
      return true;
    }
    int start = text.startsWith("-") ? 1 : 0;
    int end = digitsEnd(text, start);
    int digits = end - start;
    if (text.startsWith(".", end)) {
      int fraction = end + 1;
      end = digitsEnd(text, fraction);
      digits += end - fraction;
    }
    return digits > 0 && exponentEnd(text, end) == text.length();
  }

  public static double toDouble(String text) {
    if (!isReal(text)) {
      String hint = isReal(text.replace(',', '.')) ? "; write a point, not a comma" : "";
      throw BadValue.isNot(text, "a number" + hint);
    }
    return switch (text) {
      case "inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      case "nan" -> Double.NaN;
      default -> finite(Double.parseDouble(text), text, "double");
    };
  }

  static float toFloat(String text) {
    double wide = toDouble(text);
    return (float) (Double.isFinite(wide) ? finite(Float.parseFloat(text), text, "float") : wide);
  }

  private static double finite(double value, String text, String type) {
    if (Double.isInfinite(value)) {
      throw BadValue.isNot(text, "within the range of a " + type);
    }
    return value;
  }

  /** Reads {@code 250ms}, {@code 1.5s}, {@code PT2M}, or a whole number of milliseconds. */
  static Duration toDuration(String text) {
    if (isInteger(text)) {
      return Duration.ofMillis(toLong(text, 0, Long.MAX_VALUE));
    }
    Matcher parts = DURATION.matcher(text.strip());
    try {
      if (!parts.matches()) {
        return Duration.parse(text.strip());
      }
      var unit = BigDecimal.valueOf(NANOS_PER_UNIT.getOrDefault(parts.group(2), 0L));
      return Duration.ofNanos(new BigDecimal(parts.group(1)).multiply(unit).longValueExact());
    } catch (DateTimeParseException | ArithmeticException e) {
      throw BadValue.isNot(text, "a duration, such as 250ms, 1.5s, PT2M or whole milliseconds");
    }
  }

  /** A real as BehaviorTree.CPP prints it: with exactly six decimals. */
  public static String text(double real) {
    if (!Double.isFinite(real)) {
      return Double.isNaN(real) ? "nan" : real > 0 ? "inf" : "-inf";
    }
    String digits =
        new BigDecimal(Math.abs(real)).setScale(6, RoundingMode.HALF_EVEN).toPlainString();
    return Math.copySign(1, real) < 0 ? "-" + digits : digits;
  }

  /** Where the ASCII digits that start here end. */
  public static int digitsEnd(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** Where the exponent that starts here ends; here, if there is none. */
  public static int exponentEnd(String text, int start) {
    if (!text.startsWith("e", start) && !text.startsWith("E", start)) {
      return start;
    }
    boolean signed = text.startsWith("-", start + 1) || text.startsWith("+", start + 1);
    int digits = start + (signed ? 2 : 1);
    int end = digitsEnd(text, digits);
    return end > digits ? end : start;
  }
}
