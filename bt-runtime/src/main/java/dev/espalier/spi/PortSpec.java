package dev.espalier.spi;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * A port of a generated node.
 *
 * @param name the name in XML and in messages
 * @param kind how the node uses it
 * @param type the type of its values; for a primitive, the box
 * @param description its Javadoc, as plain text
 * @param fallback the value of an input with a default while it is not wired
 * @param fallbackText that value as the user wrote it
 * @param isHeld whether an input is read once per run, because a hook or {@code until} takes it
 */
public record PortSpec(
    String name,
    Kind kind,
    Type type,
    String description,
    @Nullable Object fallback,
    @Nullable String fallbackText,
    boolean isHeld) {
  /** How a node uses a port. */
  public enum Kind {
    /** An input that must have a value; it need not be wired if it has a default. */
    INPUT,
    /** An input that the method takes as an {@code Optional}. */
    OPTIONAL_INPUT,
    /** The result or one of its components, written whenever the node succeeds. */
    RESULT,
    /** An output that may or may not be written. */
    OUTPUT
  }

  /** {@return an input that must be wired, unless it is given a default} */
  public static PortSpec input(String name, Type type) {
    return new PortSpec(name, Kind.INPUT, type, "", null, null, false);
  }

  /** {@return an input that the method takes as an {@code Optional} of this type} */
  public static PortSpec optional(String name, Type type) {
    return new PortSpec(name, Kind.OPTIONAL_INPUT, type, "", null, null, false);
  }

  /** {@return an output that is written whenever the node succeeds} */
  public static PortSpec result(String name, Type type) {
    return new PortSpec(name, Kind.RESULT, type, "", null, null, false);
  }

  /** {@return an output that may or may not be written} */
  public static PortSpec output(String name, Type type) {
    return new PortSpec(name, Kind.OUTPUT, type, "", null, null, false);
  }

  /** {@return this input with a default} */
  public PortSpec orElse(Object value, String text) {
    return new PortSpec(name, kind, type, description, value, text, isHeld);
  }

  /** {@return this input, read once per run} */
  public PortSpec held() {
    return new PortSpec(name, kind, type, description, fallback, fallbackText, true);
  }

  /** {@return this port with a description} */
  public PortSpec describedAs(String text) {
    return new PortSpec(name, kind, type, text, fallback, fallbackText, isHeld);
  }

  /** {@return whether the node writes through this port} */
  public boolean isOutput() {
    return kind == Kind.RESULT || kind == Kind.OUTPUT;
  }

  /** {@return whether the node cannot be built unless this port is wired} */
  public boolean isRequired() {
    return kind == Kind.INPUT && fallback == null;
  }
}
