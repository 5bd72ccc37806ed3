package dev.espalier.internal.model;

import dev.espalier.NodeInfo.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The immutable description of a node and, through its children, of a tree. */
public final class Plan {
  private final Draft draft;
  private final Origin origin;
  private final boolean instant;
  private final int depth;
  private final int groupedDepth;
  private final long size;
  private final int lanes;

  private Plan(Draft draft) {
    this.draft = draft;
    this.origin = draft.origin == null ? Origin.ofCaller() : draft.origin;
    int deepest = 0;
    int deepestGrouped = 0;
    long nodes = has(Trait.WRAPPER) ? 0 : 1;
    int width = role() == Role.ACTION ? 1 : 0;
    boolean likeChildren = has(Trait.INSTANT_IF_CHILDREN_ARE);
    for (Plan child : draft.children) {
      deepest = Math.max(deepest, child.depth);
      deepestGrouped = Math.max(deepestGrouped, child.groupedDepth);
      nodes = Math.min(nodes + child.size, Integer.MAX_VALUE);
      width = isSequential() ? Math.max(width, child.lanes) : width + child.lanes;
      likeChildren &= child.instant;
    }
    this.instant = likeChildren || draft.traits.contains(Trait.INSTANT);
    this.depth = deepest + 1;
    this.groupedDepth = deepestGrouped + Layout.levelsOf(this);
    this.size = nodes;
    this.lanes = width;
  }

  public static Draft draft(Kind kind) {
    return new Draft(kind);
  }

  /** Starts a changed copy, which keeps this plan's origin. */
  public Draft edit() {
    return draft.copy().origin(origin);
  }

  public Plan named(String name) {
    Draft renamed = edit().name(name);
    return (has(Trait.WRAPPER) ? renamed.children(List.of(children().get(0).named(name))) : renamed)
        .build();
  }

  /** Gives this node as one that goes on after a pause has halted it. */
  public Plan restartable() {
    if (!children().isEmpty() && !has(Trait.STOP_HOOK)) {
      throw new IllegalArgumentException(
          name()
              + " keeps its place over a pause already. Call restartable() on the action below it, or straight after finallyDo(...).");
    }
    return edit().with(Trait.RESTARTABLE).build();
  }

  public Kind kind() {
    return draft.kind;
  }

  public String name() {
    return draft.name;
  }

  public Role role() {
    return draft.kind.signature().role();
  }

  public List<Plan> children() {
    return draft.children;
  }

  public List<PortUse> ports() {
    return draft.ports;
  }

  public @Nullable PortUse port(String name) {
    for (PortUse port : draft.ports) {
      if (port.name().equals(name)) {
        return port;
      }
    }
    return null;
  }

  public List<Claim> claims() {
    return draft.claims;
  }

  public boolean has(Trait trait) {
    return trait == Trait.INSTANT ? instant : draft.traits.contains(trait);
  }

  /** Says whether the node has a trait, or flows like a kind that has it. */
  public boolean actsAs(Trait trait) {
    return has(trait) || kind().flowsLike().has(trait);
  }

  /** Gives the user's code that the node runs: a lambda, or a generated node's binding. */
  public @Nullable Object code() {
    return draft.code;
  }

  public Origin origin() {
    return origin;
  }

  /** Counts the levels from this node down to its deepest leaf, both included. */
  public int depth() {
    return depth;
  }

  /** Counts the same levels, and those of the groups that wide chains are cut into. */
  int groupedDepth() {
    return groupedDepth;
  }

  /** Counts the uses of nodes in this tree, up to {@link Integer#MAX_VALUE}. */
  public int size() {
    return (int) size;
  }

  /** Says whether at most one child is active at any moment, even while it changes over. */
  public boolean isSequential() {
    return has(Trait.CHAIN) && !has(Trait.REACTIVE);
  }

  /** Nodes that release 0.1.0 generated tell of their stop hooks only by their claims. */
  public boolean hasStopHook() {
    return has(Trait.STOP_HOOK) || (has(Trait.GENERATED) && !draft.claims.isEmpty());
  }

  /** Counts the actions in this tree that can be active at once. */
  int lanes() {
    return lanes;
  }

  /** A plan that is being put together. */
  public static final class Draft {
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private Kind kind;
    private String name;
    private List<Plan> children = List.of();
    private List<PortUse> ports = List.of();
    private List<Claim> claims = List.of();
    private @Nullable Object code;
    private @Nullable Origin origin;

    private Draft(Kind kind) {
      this.kind = kind;
      this.name = kind.name();
      traits.addAll(kind.signature().traits());
    }

    public Draft kind(Kind other) {
      traits.removeAll(kind.signature().traits());
      traits.addAll(other.signature().traits());
      kind = other;
      return this;
    }

    public Draft name(String name) {
      this.name = Objects.requireNonNull(name, "a node's name is null");
      return this;
    }

    public Draft children(List<Plan> children) {
      if (children.isEmpty() && !kind.signature().takes(0)) {
        throw new IllegalArgumentException(
            kind.name() + " needs at least one child, but the list is empty");
      }
      this.children = List.copyOf(children);
      return this;
    }

    public Draft ports(List<PortUse> ports) {
      this.ports = List.copyOf(ports);
      return this;
    }

    /** Adds a port, in place of any that has its name. */
    public Draft port(String name, PortUse.Mode mode, Source<?> source) {
      List<PortUse> all = new ArrayList<>();
      for (PortUse port : ports) {
        if (!port.name().equals(name)) {
          all.add(port);
        }
      }
      all.add(new PortUse(name, mode, source, false));
      return ports(all);
    }

    public Draft reads(String name, Source<?> source) {
      return port(name, PortUse.Mode.READ, source);
    }

    public Draft claims(List<Claim> claims) {
      this.claims = List.copyOf(claims);
      return this;
    }

    public Draft with(Trait... added) {
      Collections.addAll(traits, added);
      return this;
    }

    public Draft code(Object code) {
      this.code = code;
      return this;
    }

    public Draft origin(Origin origin) {
      this.origin = origin;
      return this;
    }

    public Plan build() {
      return new Plan(copy());
    }

    private Draft copy() {
      Draft copy = new Draft(kind);
      copy.name = name;
      copy.children = children;
      copy.ports = ports;
      copy.claims = claims;
      copy.traits.addAll(traits);
      copy.code = code;
      copy.origin = origin;
      return copy;
    }
  }
}
