package dev.espalier.spi;

import java.lang.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Describes one input or output of a generated node. Only generated code makes one, as here:
 *
 * <pre>{@code
 * PortSpec.input("goal", Pose.class)
 * }</pre>
 */
public final class PortSpec {
  private final String name;
  private final Kind kind;
  private final Type type;
  private final String description;
  private final @Nullable Object fallback;
  private final @Nullable String fallbackText;
  private final boolean isHeld;

  /** Takes the value of each accessor. */
  public PortSpec(
      String name,
      Kind kind,
      Type type,
      String description,
      @Nullable Object fallback,
      @Nullable String fallbackText,
      boolean isHeld) {
    this.name = name;
    this.kind = kind;
    this.type = type;
    this.description = description;
    this.fallback = fallback;
    this.fallbackText = fallbackText;
    this.isHeld = isHeld;
  }

  /** {@return the name in XML and in messages} */
  public String name() {
    return name;
  }

  /** {@return how the node uses it} */
  public Kind kind() {
    return kind;
  }

  /** {@return the type of its values; for a primitive, the box} */
  public Type type() {
    return type;
  }

  /** {@return its Javadoc, as plain text} */
  public String description() {
    return description;
  }

  /** {@return the value of an input with a default while it is not wired} */
  public @Nullable Object fallback() {
    return fallback;
  }

  /** {@return that value as the user wrote it} */
  public @Nullable String fallbackText() {
    return fallbackText;
  }

  /** {@return whether an input is read once per run, because a hook or {@code until} takes it} */
  public boolean isHeld() {
    return isHeld;
  }

  /**
   * Whether a port is an input or an output, and whether it always has a value.
   *
   * <pre>{@code
   * Predicate<PortSpec> isResult = port -> port.kind() == PortSpec.Kind.RESULT;
   * }</pre>
   */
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PortSpec that
        && name.equals(that.name)
        && kind == that.kind
        && type.equals(that.type)
        && description.equals(that.description)
        && Objects.equals(fallback, that.fallback)
        && Objects.equals(fallbackText, that.fallbackText)
        && isHeld == that.isHeld;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, kind, type, description, fallback, fallbackText, isHeld);
  }

  @Override
  public String toString() {
    return String.format(
        "PortSpec[name=%s, kind=%s, type=%s, description=%s, fallback=%s, fallbackText=%s, isHeld=%s]",
        name, kind, type, description, fallback, fallbackText, isHeld);
  }
}
