package dev.espalier.spi;

import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.engine.ActionAssembly;
import dev.espalier.engine.Assembly;
import dev.espalier.engine.Chain;
import dev.espalier.engine.Failures;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.PortUse;
import dev.espalier.engine.PortUse.Mode;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import dev.espalier.wiring.Flow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Builds a control node, decorator or leaf of your own. The engine, not your code, halts whatever
 * it leaves running.
 *
 * <p>Declare the keys that the node uses, then give {@link #build} a function that takes its
 * children, ports and variables from a {@link Setup} and returns its {@link Behavior}. That
 * function is called for each use of the node and again when a hot tree is specialised, perhaps on
 * another thread, so it must do nothing else.
 */
public final class CustomNode {
  private final Plan.Draft draft;
  private final List<PortUse> ports = new ArrayList<>();

  private int continuesAfter;

  private CustomNode(Plan.Draft draft) {
    this.draft = draft.with(Trait.CUSTOM, Trait.SKIPPABLE);
  }

  /** {@return the start of a node with one or more children} */
  public static CustomNode control(String kind, List<? extends Node> children) {
    return new CustomNode(Plan.control(kind, children.stream().map(Plan::of).toList()));
  }

  /** {@return the start of a node with one child} */
  public static CustomNode decorator(String kind, Node child) {
    return new CustomNode(Plan.decorator(kind, Plan.of(child)));
  }

  /**
   * Starts a decorator that paths, listeners and counts take as part of its child, for what XML
   * writes as attributes.
   *
   * @hidden
   */
  public static CustomNode wrapper(String kind, Node child) {
    return new CustomNode(
        Plan.decorator(kind, Plan.of(child)).name(child.toString()).with(Trait.WRAPPER));
  }

  /** {@return the start of a leaf; like any action, it is halted by a pause and then fails} */
  public static CustomNode leaf(String kind) {
    return new CustomNode(Plan.draft(kind, Plan.Role.ACTION));
  }

  /**
   * {@return the start of a leaf that answers SUCCESS or FAILURE at once; end it with {@link
   * #buildCondition}}
   */
  public static CustomNode condition(String kind) {
    return new CustomNode(Plan.draft(kind, Plan.Role.CONDITION)).instant();
  }

  /** Declares an input that must have a value whenever the node is ticked. */
  public CustomNode reads(String port, Input<?> input) {
    return declare(port, Mode.READ, input);
  }

  /** Declares an input that the node can do without. */
  public CustomNode mayRead(String port, Input<?> input) {
    return declare(port, Mode.READ_OPTIONAL, input);
  }

  /** Declares a key that the node has written whenever it succeeds; a leaf, also if skipped. */
  public CustomNode writes(String port, Key<?> key) {
    return declare(port, Mode.WRITE, key);
  }

  /** Declares a key that the node may write. */
  public CustomNode mayWrite(String port, Key<?> key) {
    return declare(port, Mode.WRITE_MAYBE, key);
  }

  /** Declares a key whose value the node may remove. */
  public CustomNode mayUnset(String port, Key<?> key) {
    return declare(port, Mode.UNSET, key);
  }

  /** Declares that the node is never RUNNING. If it is, the tree stops. */
  public CustomNode instant() {
    draft.with(Trait.INSTANT);
    return this;
  }

  /** Declares that the children run side by side, so two of them must not need one actuator. */
  public CustomNode concurrent() {
    draft.with(Trait.CONCURRENT);
    return this;
  }

  /**
   * Promises the wiring check that the node ticks its children, and ends, as a built-in does.
   * Without this, a read that relies on a custom parent is a warning.
   *
   * <p>The check takes a count from an input port named {@code attempts}, {@code times}, {@code
   * retries}, {@code succeedAt} or {@code failAt}, if the node declares one.
   *
   * @param method the DSL method that makes that built-in, such as {@code "sequence"} or {@code
   *     "retry"}; {@code "finallyDo"} for a decorator that passes on its child's every status
   * @throws IllegalArgumentException if no such built-in has this node's number of children
   */
  public CustomNode flowsLike(String method) {
    Flow flow = Flow.of(method);
    if (flow == null) {
      throw new IllegalArgumentException(
          "'" + method + "' is not a method of Nodes or Node that makes a built-in node");
    }
    if (!flow.takes(draft.childCount())) {
      throw new IllegalArgumentException(
          method
              + " never has "
              + draft.childCount()
              + " children, so this node cannot flow like it. A guard's condition counts as its first child.");
    }
    draft.flowsLike(method);
    if (flow == Flow.PIPELINE_SEQUENCE) {
      draft.with(Trait.PIPELINED);
    }
    return this;
  }

  /**
   * Lets a run outlast one of the node's results: the next tick is not {@code starting}, unless the
   * node has been made IDLE since, as by {@link Child#reset} or by the start of a custom parent.
   *
   * @hidden
   */
  public CustomNode continuesAfter(Status result) {
    continuesAfter |= Bridge.code(result);
    return this;
  }

  /**
   * Builds the decorator as one that only gives its child's status, at next to no cost. It names an
   * XML subtree.
   *
   * @hidden
   */
  public Node passThrough() {
    flowsLike("finallyDo");
    return new Bridge(draft.ports(ports).instantIfChildrenAre().build(Chain.Rule.SEQUENCE));
  }

  private CustomNode declare(String port, Mode mode, Input<?> input) {
    if (ports.stream().anyMatch(other -> other.name().equals(port))) {
      throw new IllegalArgumentException("the port '" + port + "' is declared twice");
    }
    ports.add(new PortUse(port, mode, Source.of(input), false));
    return this;
  }

  /** {@return the node} */
  public Node build(Function<Setup, Behavior> behaviors) {
    int outlasted = continuesAfter;
    Plan plan = draft.ports(ports).build(a -> step(a, behaviors.apply(new Setup(a)), outlasted));
    return plan.role() == Plan.Role.CONDITION ? new Bridge.Condition(plan) : new Bridge(plan);
  }

  /**
   * Builds a node that guards accept.
   *
   * @throws IllegalStateException unless it was started with {@link #condition}
   */
  public ConditionNode buildCondition(Function<Setup, Behavior> behaviors) {
    if (build(behaviors) instanceof ConditionNode condition) {
      return condition;
    }
    throw new IllegalStateException(
        "this node is not a condition. Start it with CustomNode.condition, or use build.");
  }

  private static Step step(Assembly assembly, Behavior behavior, int outlasted) {
    Plan plan = assembly.plan();
    boolean instant = plan.has(Trait.INSTANT);
    if (plan.role() == Plan.Role.ACTION && !instant && outlasted == 0) {
      return new ActionAssembly(assembly)
          .build(new CustomWork(behavior), ActionAssembly.NO_HOOKS, Failures.NONE);
    }
    return new CustomStep(
        assembly.id(),
        behavior,
        instant,
        plan.role() == Plan.Role.CONDITION,
        plan.role() == Plan.Role.ACTION,
        outlasted);
  }
}
