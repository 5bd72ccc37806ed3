package dev.espalier;

import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.internal.text.Namesakes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes one node of a built tree, for listeners and tools: its name, its ports and its place. A
 * {@link Node} that is used twice in a {@link TreeDefinition} has two.
 *
 * <pre>{@code
 * NodeInfo move = tree.definition().node("moveTo");
 * System.out.println(move.path() + " was built at " + move.place());
 * }</pre>
 */
public final class NodeInfo {
  /**
   * What sort of node this is: an action, a condition, a decorator or a control node.
   *
   * <pre>{@code
   * ChangeLogger.to(System.out::println).only(node -> node.role() == NodeInfo.Role.ACTION)
   * }</pre>
   */
  public enum Role {
    /** A leaf that does something. */
    ACTION,
    /** A leaf that answers a question. */
    CONDITION,
    /** A node that changes how one child runs. A guard has its condition as its first child. */
    DECORATOR,
    /** A node that chooses among children. */
    CONTROL
  }

  final Site site;
  final Plan plan;
  private final @Nullable NodeInfo parent;
  private final List<NodeInfo> children = new ArrayList<>(0);

  /** Is worked out when a path is first asked for. Threads that race here store the same. */
  private @Nullable String label;

  private NodeInfo(Site site, @Nullable NodeInfo parent) {
    this.site = site;
    this.plan = site.face().plan;
    this.parent = parent;
  }

  static NodeInfo[] allOf(Layout layout) {
    NodeInfo[] nodes = new NodeInfo[layout.shown().size()];
    for (Site site : layout.shown()) {
      NodeInfo parent = site.parent == null ? null : nodes[site.parent.number];
      nodes[site.number] = new NodeInfo(site, parent);
      if (parent != null) {
        parent.children.add(nodes[site.number]);
      }
    }

    return nodes;
  }

  private void tellNamesakesApart() {
    Namesakes siblings = new Namesakes();
    for (NodeInfo child : children) {
      child.label = siblings.label(child.name());
    }
  }

  private String label() {
    if (label == null && parent != null) {
      parent.tellNamesakesApart();
    }
    return Objects.requireNonNullElse(label, name());
  }

  /** {@return the node's index in {@link TreeDefinition#nodes}; the root's is 0} */
  public int id() {
    return site.number;
  }

  /** {@return the name given to {@link Node#named}, or else the leaf's name or the kind} */
  public String name() {
    return plan.name();
  }

  /** {@return the DSL method or annotated method that made the node, or a custom node's kind} */
  public String kind() {
    return plan.kind().name();
  }

  /**
   * Says whose method a generated node calls, such as {@code battery} for {@code
   * BatteryNodes.of(battery).isAbove(0.2)}. That is the key that gives the object, or else the
   * annotated type's name, which keeps its capital for a static method. It is no part of the name
   * or the path.
   */
  public Optional<String> owner() {
    return plan.kind() instanceof UserKind kind ? kind.ownerIn(plan) : Optional.empty();
  }

  /** {@return the node's role} */
  public Role role() {
    return plan.role();
  }

  /**
   * Gives the names from the root down, as in {@code sequence/retry/moveTo}. The second of two
   * siblings with one name is {@code moveTo[2]}.
   */
  public String path() {
    Deque<String> labels = new ArrayDeque<>();
    for (NodeInfo node = this; node != null; node = node.parent) {
      labels.push(node.label());
    }
    return String.join("/", labels);
  }

  /** {@return where the node was built: {@code file:line}, or {@code file:line:column}} */
  public String place() {
    return plan.origin().text();
  }

  /** {@return the parent, unless this is the root} */
  public Optional<NodeInfo> parent() {
    return Optional.ofNullable(parent);
  }

  /** {@return the children, in order} */
  public List<NodeInfo> children() {
    return Collections.unmodifiableList(children);
  }

  /** {@return the wired ports, which include a built-in's counts and durations} */
  public List<PortInfo> ports() {
    List<PortUse> ports = new ArrayList<>(plan.ports());
    for (Plan outer = site.plan; outer.has(Trait.WRAPPER); outer = outer.children().get(0)) {
      ports.addAll(outer.ports());
    }
    List<PortInfo> shown = new ArrayList<>();
    for (PortUse port : ports) {
      if (port.isShown()) {
        shown.add(new PortInfo(port));
      }
    }
    return List.copyOf(shown);
  }

  /** {@return the path} */
  @Override
  public String toString() {
    return path();
  }
}
