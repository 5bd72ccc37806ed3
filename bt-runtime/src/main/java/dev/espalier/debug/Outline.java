package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import java.util.List;

/**
 * A tree as plain data, which is how a recording describes it.
 *
 * @param nodes the nodes by id: parents before children, and left to right
 */
public record Outline(List<Item> nodes) {
  /** Copies the list. */
  public Outline {
    nodes = List.copyOf(nodes);
  }

  /**
   * One node.
   *
   * @param parent the parent's id, or -1 for the root
   * @param name as {@link NodeInfo#name}
   * @param kind as {@link NodeInfo#kind}
   * @param shape the family that it is drawn as
   * @param place where it was built
   * @param ports its wired ports
   */
  public record Item(
      int parent, String name, String kind, Shape shape, String place, List<Port> ports) {
    /** Copies the list. */
    public Item {
      ports = List.copyOf(ports);
    }
  }

  /**
   * One wired port.
   *
   * @param name the port's name
   * @param wiring as {@link PortInfo#wiring}
   * @param output whether the node writes through it
   * @param key the index in {@link Moment#entries} of its key, or -1 if it has none
   */
  public record Port(String name, String wiring, boolean output, int key) {}
}
