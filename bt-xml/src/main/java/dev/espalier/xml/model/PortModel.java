package dev.espalier.xml.model;

import org.jspecify.annotations.Nullable;

/**
 * Describes one input or output of a {@link NodeModel}.
 *
 * <pre>{@code
 * PortModel.input("goal", PortType.of(Pose.class))
 * }</pre>
 *
 * @param name the attribute that wires it
 * @param direction whether the node reads it, writes it, or both
 * @param type the type of its values
 * @param required whether a file must give the attribute
 * @param byDefault what holds while the attribute is absent, as text, for an editor to show
 * @param description what it is for, as plain text
 */
public record PortModel(
    String name,
    Direction direction,
    PortType type,
    boolean required,
    @Nullable String byDefault,
    String description) {

  /**
   * Whether a node reads a port, writes it, or both.
   *
   * <pre>{@code
   * Predicate<PortModel> isWritten = port -> port.direction() != PortModel.Direction.INPUT;
   * }</pre>
   */
  public enum Direction {
    /** The node reads a literal or a key. */
    INPUT,
    /** The node writes a key. */
    OUTPUT,
    /** The node reads a literal or a key, and may write the key. */
    INOUT
  }

  /** {@return an input that a file must give} */
  public static PortModel input(String name, PortType type) {
    return new PortModel(name, Direction.INPUT, type, true, null, "");
  }

  /** {@return an output} */
  public static PortModel output(String name, PortType type) {
    return new PortModel(name, Direction.OUTPUT, type, false, null, "");
  }
}
