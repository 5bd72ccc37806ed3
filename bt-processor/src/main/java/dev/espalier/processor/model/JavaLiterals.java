package dev.espalier.processor.model;

import com.palantir.javapoet.CodeBlock;
import dev.espalier.processor.types.Ascii;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.model.PortType;
import java.time.Duration;

/** Reads a number, boolean, character or duration as XML does, and writes it as Java source. */
final class JavaLiterals {
  private JavaLiterals() {}

  static CodeBlock of(String text, Class<?> type) {
    Object value = Literals.STANDARD.parse(PortType.of(type), text);
    if (value instanceof Duration duration) {
      return duration(duration);
    }
    if (value instanceof Double || value instanceof Float) {
      return real((Number) value, Literals.number(text), type);
    }
    if (value instanceof Character) {
      return CodeBlock.of("$L", Ascii.quoted(text, '\''));
    }
    String cast = type == Byte.class ? "(byte) " : type == Short.class ? "(short) " : "";
    return CodeBlock.of("$L$L$L", cast, value, type == Long.class ? "L" : "");
  }

  private static CodeBlock real(Number number, String digits, Class<?> type) {
    double value = number.doubleValue();
    if (!Double.isFinite(value)) {
      String name = value > 0 ? "POSITIVE_INFINITY" : value < 0 ? "NEGATIVE_INFINITY" : "NaN";
      return CodeBlock.of("$T.$L", number.getClass(), name);
    }
    boolean whole = Scalars.isInteger(digits);
    if (type == Number.class && whole && value == (int) value) {
      return CodeBlock.of("$L", (int) value);
    }
    // Double.toString differs between JDKs, so keep the user's digits. But javac refuses digits
    // that round to zero.
    String source = value == 0 ? number.toString() : whole ? digits + ".0" : digits;
    return CodeBlock.of("$L$L", source, type == Float.class ? "f" : "");
  }

  private static CodeBlock duration(Duration value) {
    long seconds = value.getSeconds();
    int nanos = value.getNano();
    if (nanos == 0) {
      return duration("Seconds", seconds, "");
    }
    if (seconds != (int) seconds) {
      return duration("Seconds", seconds, ", " + nanos);
    }
    return nanos % 1_000_000 == 0
        ? duration("Millis", value.toMillis(), "")
        : duration("Nanos", value.toNanos(), "");
  }

  private static CodeBlock duration(String unit, long count, String rest) {
    String suffix = count == (int) count ? "" : "L";
    return CodeBlock.of("$T.of$L($L$L$L)", Duration.class, unit, count, suffix, rest);
  }
}
