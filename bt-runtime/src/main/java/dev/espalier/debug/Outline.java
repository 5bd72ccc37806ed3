package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a recorded tree, as plain data: its nodes and their ports.
 *
 * <pre>{@code
 * int size = recording.outline().nodes().size();
 * }</pre>
 */
public final class Outline {
  private final List<Item> nodes;

  /** Takes the value of each accessor, and copies lists. */
  public Outline(List<Item> nodes) {
    this.nodes = List.copyOf(nodes);
  }

  /** {@return the nodes by id: parents before children, and left to right} */
  public List<Item> nodes() {
    return nodes;
  }

  /**
   * Describes one node of a recorded tree.
   *
   * <pre>{@code
   * for (Outline.Item node : recording.outline().nodes()) {
   *   System.out.println(node.name() + " was built at " + node.place());
   * }
   * }</pre>
   */
  public static final class Item {
    private final int parent;
    private final String name;
    private final String kind;
    private final String owner;
    private final Shape shape;
    private final String place;
    private final List<Port> ports;

    /** Makes a node that has no owner. */
    public Item(int parent, String name, String kind, Shape shape, String place, List<Port> ports) {
      this(parent, name, kind, "", shape, place, ports);
    }

    /** Takes the value of each accessor, and copies lists. */
    public Item(
        int parent,
        String name,
        String kind,
        String owner,
        Shape shape,
        String place,
        List<Port> ports) {
      this.parent = parent;
      this.name = name;
      this.kind = kind;
      this.owner = owner;
      this.shape = shape;
      this.place = place;
      this.ports = List.copyOf(ports);
    }

    /** {@return the parent's id, or -1 for the root} */
    public int parent() {
      return parent;
    }

    /** {@return as {@link NodeInfo#name}} */
    public String name() {
      return name;
    }

    /** {@return as {@link NodeInfo#kind}} */
    public String kind() {
      return kind;
    }

    /** {@return as {@link NodeInfo#owner}; an empty text for none, and in format 1} */
    public String owner() {
      return owner;
    }

    /** {@return the family that it is drawn as} */
    public Shape shape() {
      return shape;
    }

    /** {@return where it was built} */
    public String place() {
      return place;
    }

    /** {@return its wired ports} */
    public List<Port> ports() {
      return ports;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Item that
          && parent == that.parent
          && name.equals(that.name)
          && kind.equals(that.kind)
          && owner.equals(that.owner)
          && shape == that.shape
          && place.equals(that.place)
          && ports.equals(that.ports);
    }

    @Override
    public int hashCode() {
      return Objects.hash(parent, name, kind, owner, shape, place, ports);
    }

    @Override
    public String toString() {
      return String.format(
          "Item[parent=%s, name=%s, kind=%s, owner=%s, shape=%s, place=%s, ports=%s]",
          parent, name, kind, owner, shape, place, ports);
    }
  }

  /**
   * Describes one input or output of a recorded node, and what it is wired to.
   *
   * <pre>{@code
   * for (Outline.Port port : recording.outline().nodes().get(1).ports()) {
   *   System.out.println(port.name() + " = " + port.wiring());
   * }
   * }</pre>
   */
  public static final class Port {
    private final String name;
    private final String wiring;
    private final boolean output;
    private final int key;

    /** Takes the value of each accessor. */
    public Port(String name, String wiring, boolean output, int key) {
      this.name = name;
      this.wiring = wiring;
      this.output = output;
      this.key = key;
    }

    /** {@return the port's name} */
    public String name() {
      return name;
    }

    /** {@return as {@link PortInfo#wiring}} */
    public String wiring() {
      return wiring;
    }

    /** {@return whether the node writes through it} */
    public boolean output() {
      return output;
    }

    /** {@return the index in {@link Moment#entries} of its key, or -1 if it has none} */
    public int key() {
      return key;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Port that
          && name.equals(that.name)
          && wiring.equals(that.wiring)
          && output == that.output
          && key == that.key;
    }

    @Override
    public int hashCode() {
      return Objects.hash(name, wiring, output, key);
    }

    @Override
    public String toString() {
      return String.format(
          "Port[name=%s, wiring=%s, output=%s, key=%s]", name, wiring, output, key);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outline that && nodes.equals(that.nodes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(nodes);
  }

  @Override
  public String toString() {
    return String.format("Outline[nodes=%s]", nodes);
  }
}
