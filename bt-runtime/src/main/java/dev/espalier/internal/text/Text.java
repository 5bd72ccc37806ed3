package dev.espalier.internal.text;

import java.lang.reflect.Type;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How names, values and times are written for people, in any locale. */
public final class Text {
  /** The most characters of a value that are kept. */
  public static final int MAX_VALUE = 1000;

  private static final int MAX_CAUSES = 5;

  private Text() {}

  /** Spells out whatever would break the line, drive a terminal or reorder the text around it. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      int next = i + Character.charCount(c);
      if (isUnsafe(c)) {
        safe.append(text, copied, i).append(spelled(c));
        copied = next;
      }
      i = next;
    }
    return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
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
      default -> "\\u" + Integer.toHexString(0x10000 | c).substring(1);
    };
  }

  /** Does what {@code Type.getTypeName} does, which Android lacks. */
  public static String typeName(Type type) {
    if (!(type instanceof Class<?> plain)) {
      return type.toString();
    }
    return plain.isArray() ? typeName(plain.getComponentType()) + "[]" : plain.getName();
  }

  /** Cuts text to this many characters, of which the last three are then dots. */
  public static String shortened(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    int end = most - 3;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "...";
  }

  /**
   * Describes a value as it is now. Looking at a tree must not stop it, so this never throws,
   * leaves the interrupt flag alone, and only notes a {@code toString} that is faulty or slow.
   */
  public static String value(Object value) {
    if (value instanceof String text) {
      return shortened(text, MAX_VALUE);
    }
    try {
      if (value instanceof Duration duration) {
        return duration(duration);
      }
      return isScalar(value.getClass()) ? value.toString() : Description.of(value);
    } catch (Throwable noRoom) {
      // With no heap, stack or thread to spare, even a note that names the class may fail.
      return "<not described>";
    }
  }

  static boolean isScalar(Class<?> type) {
    return type == Integer.class
        || type == Double.class
        || type == Boolean.class
        || type == Long.class
        || type == Float.class
        || type == Character.class
        || type == Short.class
        || type == Byte.class;
  }

  /**
   * Has all that describing takes loaded now, for a listener that will describe values in ticks.
   */
  public static void preload(List<Class<?>> valueTypes) {
    Rehearsal.perform(valueTypes);
  }

  /** Describes an exception and what caused it, with the same care as {@link #value}. */
  public static String cause(Throwable thrown) {
    StringBuilder text = new StringBuilder(value(thrown));
    Throwable cause = causeOf(thrown);
    for (int i = 0; cause != null && i < MAX_CAUSES; i++, cause = causeOf(cause)) {
      String inner = value(cause);
      if (text.indexOf(inner) < 0) {
        text.append(", caused by ").append(inner);
      }
    }
    return text.toString();
  }

  private static @Nullable Throwable causeOf(Throwable thrown) {
    try {
      Profile profile = Profile.of(thrown.getClass());
      if (!profile.overridesGetCause) {
        return thrown.getCause();
      }
      return profile.allowance.isSpent() ? null : new GuardedCall(profile).run(thrown::getCause);
    } catch (Throwable faulty) {
      return null;
    }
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

  /** Rounds to three places and drops the zeros at the end, with no formatter to load first. */
  private static String decimal(double number) {
    double size = Math.abs(number);
    long whole = (long) size;
    long thousandths = Math.round(size < 1e12 ? size * 1000 - whole * 1000 : 0);
    String fraction = Long.toString(1000 + thousandths % 1000);
    int end = fraction.length();
    while (end > 1 && fraction.charAt(end - 1) == '0') {
      end--;
    }
    return (number < 0 ? "-" : "")
        + (whole + thousandths / 1000)
        + (end == 1 ? "" : "." + fraction.substring(1, end));
  }
}
