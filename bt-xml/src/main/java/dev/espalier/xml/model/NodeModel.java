package dev.espalier.xml.model;

import java.util.List;

/**
 * A node type, as far as a file can tell.
 *
 * @param id its tag
 * @param kind its place in the grammar of trees
 * @param ports its ports
 * @param description what it does, as plain text
 */
public record NodeModel(String id, Kind kind, List<PortModel> ports, String description) {
  /** A node's place in the grammar of trees. */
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
