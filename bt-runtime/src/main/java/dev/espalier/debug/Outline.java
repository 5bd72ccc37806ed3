package dev.espalier.debug;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.TreeDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  static Outline of(TreeDefinition definition) {
    Map<Key<?>, Integer> keys = new HashMap<>();
    definition.keys().forEach(key -> keys.put(key, keys.size()));
    return new Outline(definition.nodes().stream().map(node -> item(node, keys)).toList());
  }

  private static Item item(NodeInfo node, Map<Key<?>, Integer> keys) {
    return new Item(
        node.parent().map(NodeInfo::id).orElse(-1),
        node.name(),
        node.kind(),
        Shape.of(node),
        node.place(),
        node.ports().stream().map(port -> port(port, keys)).toList());
  }

  private static Port port(PortInfo port, Map<Key<?>, Integer> keys) {
    return new Port(
        port.name(), port.wiring(), port.isOutput(), port.key().map(keys::get).orElse(-1));
  }
}
