package dev.espalier.xml.board;

import dev.espalier.internal.model.Unrecorded;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;

/** Brings values to one type: text is parsed, and numbers convert if nothing is lost. */
public record Codec(PortType type, Class<?> raw, Literals literals) {
  public Codec(PortType type, Literals literals) {
    this(type, type.javaClass().orElse(Object.class), literals);
  }

  public Object convert(Object value) {
    if (raw.isInstance(value) || value instanceof Unrecorded) {
      return value;
    }
    return switch (ValueKind.of(value)) {
      case TEXT -> literals.parse(type, (String) value);
      case INT ->
          value instanceof Enum<?> constant && (raw == String.class || raw.isEnum())
              ? named(constant)
              : fromWhole(Numbers.of(value));
      case REAL -> fromReal(((Number) value).doubleValue());
      default ->
          throw new BadValue("a " + value.getClass().getTypeName() + " is not a " + type.name());
    };
  }

  /** Reads the literal of a subtree's port, where {@code 2.0} is as good a whole number as 2. */
  Object parseArgument(String text) {
    try {
      return literals.parse(type, text);
    } catch (BadValue asText) {
      if (Number.class.isAssignableFrom(raw) && Scalars.isReal(text)) {
        return fromReal(Scalars.toDouble(text));
      }
      throw asText;
    }
  }

  private Object named(Enum<?> constant) {
    if (raw != String.class) {
      throw new BadValue(constant + " is not a " + Words.type(type));
    }
    return constant.name();
  }

  private Object fromWhole(long whole) {
    if (raw == Double.class) {
      return Numbers.real(whole);
    }
    return literals.parse(type, Long.toString(whole));
  }

  private Object fromReal(double real) {
    if (raw == Double.class) {
      return real;
    }
    if (raw == Float.class) {
      return (float) real;
    }
    return raw == String.class ? Scalars.text(real) : fromWhole(Numbers.whole(real));
  }
}
