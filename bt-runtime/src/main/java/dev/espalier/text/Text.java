package dev.espalier.text;

import java.lang.reflect.Array;
import java.time.Duration;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How names, values and times are written for people, in any locale. */
public final class Text {
  /** The most characters of a value that are kept. */
  public static final int MAX_VALUE = 1000;

  private static final int MAX_NESTING = 8;
  private static final int MAX_CAUSES = 5;

  private Text() {}

  /** Spells out whatever would break the line, drive a terminal or reorder the text around it. */
  public static String printable(String text) {
    if (text.codePoints().noneMatch(Text::isUnsafe)) {
      return text;
    }
    StringBuilder safe = new StringBuilder();
    text.codePoints().forEach(c -> safe.append(isUnsafe(c) ? spelled(c) : Character.toString(c)));
    return safe.toString();
  }

  private static boolean isUnsafe(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069)
        || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
        || c == 0xfffe
        || c == 0xffff;
  }

  private static String spelled(int c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u" + HexFormat.of().toHexDigits((char) c);
    };
  }

  /** Cuts text to this many characters, of which the last three are then dots. */
  public static String shortened(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    int end = most - 3;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "...";
  }

  /** Describes a value. Looking at a tree must not stop it, so a faulty toString is only noted. */
  public static String value(Object value) {
    try {
      return shortened(describe(value, 0), MAX_VALUE);
    } catch (RuntimeException | StackOverflowError e) {
      return "<" + value.getClass().getName() + ".toString threw " + e.getClass().getName() + ">";
    }
  }

  private static String describe(@Nullable Object value, int nesting) {
    if (value instanceof Collection<?> items) {
      return listed(items.iterator(), nesting);
    }
    if (value != null && value.getClass().isArray()) {
      return listed(
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator(),
          nesting);
    }
    return value instanceof Duration duration ? duration(duration) : "" + value;
  }

  /** Stops at the limit, so that a laser scan costs no more than a short list. */
  private static String listed(Iterator<?> items, int nesting) {
    if (nesting == MAX_NESTING) {
      return "[...]";
    }
    StringBuilder text = new StringBuilder("[");
    while (items.hasNext() && text.length() <= MAX_VALUE) {
      text.append(describe(items.next(), nesting + 1)).append(items.hasNext() ? ", " : "");
    }
    return text.append(']').toString();
  }

  /** Describes an exception and what caused it. */
  public static String cause(Throwable thrown) {
    StringBuilder text = new StringBuilder(value(thrown));
    Throwable cause = thrown.getCause();
    for (int i = 0; cause != null && i < MAX_CAUSES; i++, cause = cause.getCause()) {
      String inner = value(cause);
      if (text.indexOf(inner) < 0) {
        text.append(", caused by ").append(inner);
      }
    }
    return text.toString();
  }

  /** Writes a length of time in the unit that suits it, such as {@code 1.25 s}. */
  public static String duration(Duration duration) {
    double seconds = duration.getSeconds() + duration.getNano() / 1e9;
    double size = Math.abs(seconds);
    if (size >= 1 || size == 0) {
      return decimal(seconds) + " s";
    }
    return size >= 1e-3 ? decimal(seconds * 1e3) + " ms" : decimal(seconds * 1e6) + " us";
  }

  private static String decimal(double number) {
    return String.format(Locale.ROOT, "%.3f", number).replaceFirst("\\.?0+$", "");
  }
}
