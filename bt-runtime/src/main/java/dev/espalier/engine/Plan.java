package dev.espalier.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The immutable description of a node and, through its children, of a tree. */
public final class Plan {
  /** A node's place in the grammar of trees. */
  public enum Role {
    ACTION,
    CONDITION,
    DECORATOR,
    CONTROL
  }

  /** What the engine and the wiring check need to know about a node. */
  public enum Trait {
    /** Never RUNNING. */
    INSTANT,
    /** A leaf that never returns FAILURE. */
    INFALLIBLE,
    /** A leaf that may return SKIPPED. */
    SKIPPABLE,
    /** A leaf that never returns SUCCESS. */
    ENDLESS,
    /** A generated leaf that has no object to call. */
    UNBOUND,
    /** An action that may start again after a pause. */
    RESTARTABLE,
    /** An action that runs on the executor. */
    BLOCKING,
    /** A blocking action that a halt does not interrupt. */
    UNINTERRUPTED,
    /** An action that runs an activity, which may name actuators as it starts. */
    ACTIVITY,
    /** An action whose result is work to be run, which is lost unless a key takes it. */
    RETURNS_WORK,
    /** An action or a decorator with a hook that runs when it is halted. */
    STOP_HOOK,
    /** An action whose method is another's stop hook, and so is never refused. */
    STOP_METHOD,
    /** An action that says that it drives no actuator. */
    NO_ACTUATOR,
    /** A parent that means its children to run side by side. */
    CONCURRENT,
    /** A parent that keeps ticking its earlier children while a later one runs. */
    PIPELINED,
    /** Written by a user or an extension, so its kind may be any text. */
    CUSTOM,
    /** Made from an annotated method, so its kind is that method's name. */
    GENERATED,
    /** A decorator that is shown and counted as one node with its only child. */
    WRAPPER
  }

  private final Draft draft;
  private final Logic logic;
  private final Origin origin;
  private final int depth;
  private final int groupedDepth;
  private final long size;
  private final int lanes;

  private Plan(Draft draft, Logic logic) {
    this.draft = draft;
    this.logic = logic;
    this.origin = draft.origin == null ? Origin.ofCaller() : draft.origin;
    int deepest = 0;
    int deepestGrouped = 0;
    long nodes = has(Trait.WRAPPER) ? 0 : 1;
    int width = draft.role == Role.ACTION ? 1 : 0;
    for (Plan child : draft.children) {
      deepest = Math.max(deepest, child.depth);
      deepestGrouped = Math.max(deepestGrouped, child.groupedDepth);
      nodes = Math.min(nodes + child.size, Integer.MAX_VALUE);
      width = isSequential() ? Math.max(width, child.lanes) : width + child.lanes;
    }
    this.depth = deepest + 1;
    this.groupedDepth = deepestGrouped + Chain.levelsOf(logic, draft.children.size());
    this.size = nodes;
    this.lanes = width;
  }

  public static Plan of(Planned node) {
    return Objects.requireNonNull(node, "a node is null").plan;
  }

  /** Starts a plan. A built-in's kind is the name of the DSL method that makes it. */
  public static Draft draft(String kind, Role role) {
    return new Draft(kind, role);
  }

  public static Draft decorator(String kind, Plan child) {
    return draft(kind, Role.DECORATOR).children(List.of(child));
  }

  public static Draft control(String kind, List<Plan> children) {
    if (children.isEmpty()) {
      throw new IllegalArgumentException(kind + " needs at least one child, but the list is empty");
    }
    return draft(kind, Role.CONTROL).children(children);
  }

  /** Starts a changed copy, which keeps this plan's origin. */
  public Draft edit() {
    return draft.copy().origin(origin);
  }

  public Plan named(String name) {
    if (has(Trait.WRAPPER)) {
      return edit().name(name).children(List.of(children().get(0).named(name))).build(logic);
    }
    return edit().name(name).build(logic);
  }

  public String kind() {
    return draft.kind;
  }

  public String name() {
    return draft.name;
  }

  public Role role() {
    return draft.role;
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
    return draft.traits.contains(trait);
  }

  /** Gives the class of a generated node, by which tests stub it. */
  public @Nullable Class<?> nodeClass() {
    return draft.nodeClass;
  }

  /** Gives the names of a generated node's outputs, wired or not. */
  public List<String> outputs() {
    return draft.outputs;
  }

  /** Gives what the node's maker attached for its own later use. */
  public @Nullable Object detail() {
    return draft.detail;
  }

  /** Gives the DSL method whose flow a custom node says that it has, if it does. */
  public @Nullable String flowsLike() {
    return draft.flowsLike;
  }

  public Logic logic() {
    return logic;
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
  boolean isSequential() {
    return logic instanceof Chain.Rule rule && rule.remembers();
  }

  boolean isChain() {
    return logic instanceof Chain.Rule;
  }

  /** Says whether an earlier child that starts to run takes the place of a later one. */
  boolean isReactive() {
    return (logic instanceof Chain.Rule rule && !rule.remembers())
        || "reactiveSequence".equals(draft.flowsLike)
        || "reactiveFallback".equals(draft.flowsLike);
  }

  /** Nodes that release 0.1.0 generated tell of their stop hooks only by their claims. */
  public boolean hasStopHook() {
    return has(Trait.STOP_HOOK) || (has(Trait.GENERATED) && !draft.claims.isEmpty());
  }

  /** Gives this node as one that goes on after a pause has halted it. */
  public Plan restartable() {
    if (!children().isEmpty() && !has(Trait.STOP_HOOK)) {
      throw new IllegalArgumentException(
          name()
              + " keeps its place over a pause already. Call restartable() on the action below it, or straight after finallyDo(...).");
    }
    return edit().with(Trait.RESTARTABLE).build(logic);
  }

  /** Counts the actions in this tree that can be active at once. */
  int lanes() {
    return lanes;
  }

  /** A plan that is being put together. */
  public static final class Draft {
    private final String kind;
    private final Role role;
    private String name;
    private List<Plan> children = List.of();
    private List<PortUse> ports = List.of();
    private List<Claim> claims = List.of();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private @Nullable Class<?> nodeClass;
    private List<String> outputs = List.of();
    private @Nullable Object detail;
    private @Nullable String flowsLike;
    private @Nullable Origin origin;

    private Draft(String kind, Role role) {
      this.kind = kind;
      this.role = role;
      this.name = kind;
    }

    public Draft name(String name) {
      this.name = Objects.requireNonNull(name, "a node's name is null");
      return this;
    }

    public Draft children(List<Plan> children) {
      this.children = List.copyOf(children);
      return this;
    }

    public Draft ports(List<PortUse> ports) {
      this.ports = List.copyOf(ports);
      return this;
    }

    /** Adds a port, in place of any that has its name. */
    public Draft port(String name, PortUse.Mode mode, Source<?> source) {
      List<PortUse> all = new ArrayList<>(ports);
      all.removeIf(port -> port.name().equals(name));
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

    /** Marks the node as never RUNNING if that holds for each of its children. */
    public Draft instantIfChildrenAre() {
      for (Plan child : children) {
        if (!child.has(Trait.INSTANT)) {
          return this;
        }
      }
      return with(Trait.INSTANT);
    }

    public Draft nodeClass(Class<?> nodeClass) {
      this.nodeClass = nodeClass;
      return this;
    }

    public Draft outputs(List<String> outputs) {
      this.outputs = outputs;
      return this;
    }

    public Draft detail(Object detail) {
      this.detail = detail;
      return this;
    }

    public Draft flowsLike(String method) {
      this.flowsLike = method;
      return this;
    }

    public int childCount() {
      return children.size();
    }

    public Draft origin(Origin origin) {
      this.origin = origin;
      return this;
    }

    public Plan build(Logic logic) {
      return new Plan(copy(), logic);
    }

    private Draft copy() {
      Draft copy = new Draft(kind, role);
      copy.name = name;
      copy.children = children;
      copy.ports = ports;
      copy.claims = claims;
      copy.traits.addAll(traits);
      copy.nodeClass = nodeClass;
      copy.outputs = outputs;
      copy.detail = detail;
      copy.flowsLike = flowsLike;
      copy.origin = origin;
      return copy;
    }
  }
}
