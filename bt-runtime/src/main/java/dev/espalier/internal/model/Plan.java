package dev.espalier.internal.model;

import dev.espalier.NodeInfo.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The immutable description of a node and, through its children, of a tree. */
public final class Plan {
  private static final AtomicLong SERIALS = new AtomicLong();

  /** Tells it from every other plan, for those who must not keep it alive. */
  public final long serial = SERIALS.incrementAndGet();

  /** Is equal for plans that are {@linkplain Likeness alike}. */
  public final int hash;

  /** The hash that it had before any edit, which is when its origin was looked for. */
  final int firstHash;

  private final Kind kind;
  private final String name;
  private final List<Plan> children;
  private final List<PortUse> ports;
  private final List<Claim> claims;
  private final long traits;
  private final @Nullable Object code;

  /** Is null for a node of a {@link Burst}. */
  private final @Nullable Origin origin;

  /** Stands in for that, if the node turns out to be part of another tree. */
  private @Nullable Origin near;

  private final boolean instant;
  private final int depth;
  private final int groupedDepth;
  private final long size;
  private final int lanes;

  private Plan(Draft draft) {
    kind = draft.kind;
    name = draft.name;
    children = draft.children;
    ports = draft.ports;
    claims = draft.claims;
    traits = draft.traits;
    code = draft.code;
    hash = Likeness.hashOf(this, traits);
    Plan earlier = draft.earlier;
    firstHash = earlier == null ? hash : earlier.firstHash;
    origin =
        draft.origin != null
            ? draft.origin
            : earlier != null ? earlier.origin : Burst.expects(hash) ? null : Origin.ofCaller();
    int deepest = 0;
    int deepestGrouped = 0;
    long nodes = has(Trait.WRAPPER) ? 0 : 1;
    int width = role() == Role.ACTION ? 1 : 0;
    boolean likeChildren = has(Trait.INSTANT_IF_CHILDREN_ARE);
    for (int i = 0; i < children.size(); i++) {
      Plan child = children.get(i);
      if (origin != null) {
        child.placeAt(origin);
      }
      deepest = Math.max(deepest, child.depth);
      deepestGrouped = Math.max(deepestGrouped, child.groupedDepth);
      nodes = Math.min(nodes + child.size, Integer.MAX_VALUE);
      width = isSequential() ? Math.max(width, child.lanes) : width + child.lanes;
      likeChildren &= child.instant;
    }
    this.instant = likeChildren || (traits & Trait.INSTANT.bit) != 0;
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
    Draft copy = new Draft(kind);
    copy.name = name;
    copy.children = children;
    copy.ports = ports;
    copy.claims = claims;
    copy.traits = traits;
    copy.code = code;
    copy.earlier = this;
    return copy;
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
    return kind;
  }

  public String name() {
    return name;
  }

  public Role role() {
    return kind.role;
  }

  public List<Plan> children() {
    return children;
  }

  public List<PortUse> ports() {
    return ports;
  }

  public @Nullable PortUse port(String name) {
    for (int i = 0; i < ports.size(); i++) {
      if (ports.get(i).name().equals(name)) {
        return ports.get(i);
      }
    }
    return null;
  }

  public List<Claim> claims() {
    return claims;
  }

  public boolean has(Trait trait) {
    return trait == Trait.INSTANT ? instant : (traits & trait.bit) != 0;
  }

  /** Says whether the node has a trait, or flows like a kind that has it. */
  public boolean actsAs(Trait trait) {
    return has(trait) || kind().flowsLike().has(trait);
  }

  /** Gives the user's code that the node runs: a lambda, or a generated node's binding. */
  public @Nullable Object code() {
    return code;
  }

  public Origin origin() {
    return origin != null ? origin : near != null ? near : Origin.unknown();
  }

  public boolean hasOrigin() {
    return origin != null;
  }

  /** Gives this node, and those below it, the nearest place that is known, if they have none. */
  public void placeAt(Origin place) {
    if (origin == null && near == null) {
      near = place;
      for (Plan child : children) {
        child.placeAt(place);
      }
    }
  }

  boolean hasTraitsOf(Plan other) {
    return traits == other.traits;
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
    return has(Trait.STOP_HOOK) || (has(Trait.GENERATED) && !claims.isEmpty());
  }

  /** Counts the actions in this tree that can be active at once. */
  int lanes() {
    return lanes;
  }

  /** A plan that is being put together. */
  public static final class Draft {
    private long traits;
    private Kind kind;
    private String name;
    private List<Plan> children = List.of();
    private List<PortUse> ports = List.of();
    private List<Claim> claims = List.of();
    private @Nullable Object code;
    private @Nullable Origin origin;
    private @Nullable Plan earlier;

    private Draft(Kind kind) {
      this.kind = kind;
      this.name = kind.name();
      this.traits = kind.traits;
    }

    public Draft kind(Kind other) {
      traits = (traits & ~kind.traits) | other.traits;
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
      for (Trait trait : added) {
        traits |= trait.bit;
      }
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

    /** Makes the plan count as an edit of another, and so have its origin. */
    public Draft after(@Nullable Plan plan) {
      earlier = plan;
      return this;
    }

    public Plan build() {
      return new Plan(this);
    }
  }
}
