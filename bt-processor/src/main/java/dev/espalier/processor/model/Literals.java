package dev.espalier.processor.model;

import com.palantir.javapoet.CodeBlock;
import dev.espalier.processor.types.Ascii;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Scalars;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeKind;

/** Reads primitives and durations strictly, in any locale, and writes them as Java source. */
final class Literals {
  private static final String DECIMAL = "[+-]?(?:\\d+\\.?\\d*|\\.\\d+)";
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");
  private static final Pattern REAL = Pattern.compile(DECIMAL + "(?:[eE][+-]?\\d{1,4})?");

  private Literals() {}

  static String primitive(String text, TypeKind kind) throws BadLiteralException {
    return switch (kind) {
      case BOOLEAN -> {
        if (!text.equals("true") && !text.equals("false")) {
          throw BadLiteralException.expected("true or false", text);
        }
        yield text;
      }
      case CHAR -> {
        if (text.length() != 1) {
          throw BadLiteralException.expected("one character", text);
        }
        yield Ascii.quoted(text, '\'');
      }
      case BYTE -> "(byte) " + whole(text, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> "(short) " + whole(text, Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE) + "L";
      case FLOAT -> real(text, kind) + "f";
      default -> real(text, kind);
    };
  }

  static String number(String text) throws BadLiteralException {
    return primitive(text, WHOLE.matcher(text).matches() ? TypeKind.INT : TypeKind.DOUBLE);
  }

  static CodeBlock duration(String text) throws BadLiteralException {
    long nanos;
    try {
      nanos = Scalars.toDurationWithUnit(text).toNanos();
    } catch (BadValue | ArithmeticException e) {
      throw BadLiteralException.expected("a duration such as 250ms, 1.5s, 2min or PT2M", text);
    }
    if (nanos % 1_000_000_000 == 0) {
      return durationOf("Seconds", nanos / 1_000_000_000);
    }
    return nanos % 1_000_000 == 0
        ? durationOf("Millis", nanos / 1_000_000)
        : durationOf("Nanos", nanos);
  }

  private static CodeBlock durationOf(String unit, long count) {
    return CodeBlock.of(
        "$T.of$L($L)", Duration.class, unit, count + (count == (int) count ? "" : "L"));
  }

  private static String whole(String text, long min, long max) throws BadLiteralException {
    if (WHOLE.matcher(text).matches()) {
      BigInteger value = new BigInteger(text);
      if (value.bitLength() < Long.SIZE && min <= value.longValue() && value.longValue() <= max) {
        return value.toString();
      }
    }
    throw BadLiteralException.expected("a whole number from " + min + " to " + max, text);
  }

  /** Keeps the user's digits, since {@code Double.toString} differs between JDKs. */
  private static String real(String text, TypeKind kind) throws BadLiteralException {
    if (!REAL.matcher(text).matches()) {
      throw BadLiteralException.expected("a number such as 0.75", text);
    }
    double value = kind == TypeKind.FLOAT ? Float.parseFloat(text) : Double.parseDouble(text);
    if (Double.isInfinite(value) || (value == 0 && new BigDecimal(text).signum() != 0)) {
      throw BadLiteralException.expected("within that type's range", text);
    }
    return WHOLE.matcher(text).matches() ? text + ".0" : text;
  }
}
