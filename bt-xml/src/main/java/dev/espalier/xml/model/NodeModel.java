package dev.espalier.xml.model;

import java.util.List;

/**
 * Describes a type of node by its tag and its ports, which is enough to check a file that uses it.
 *
 * <pre>{@code
 * PortModel text = PortModel.input("text", PortType.of(String.class));
 * NodeModel say = new NodeModel("Say", NodeModel.Kind.ACTION, List.of(text), "Speaks a text.");
 * TreeCheck check = TreeLibrary.read(file).check(registry.withModel(say));
 * }</pre>
 *
 * @param id its tag
 * @param kind its place in the grammar of trees
 * @param ports its ports
 * @param description what it does, as plain text
 */
public record NodeModel(String id, Kind kind, List<PortModel> ports, String description) {
  /**
   * What sort of node a model describes, and so how many children it has.
   *
   * <pre>{@code
   * new NodeModel("IsDark", NodeModel.Kind.CONDITION, List.of(), "Asks the light sensor.")
   * }</pre>
   */
  public enum Kind {
    /** A leaf that may take time. */
    ACTION,
    /** A leaf that answers at once. */
    CONDITION,
    /** A node with one child. */
    DECORATOR,
    /** A node with one or more children. */
    CONTROL
  }

  /** Copies the ports. */
  public NodeModel {
    ports = List.copyOf(ports);
  }
}
