package dev.espalier.spi;

import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo.Role;
import dev.espalier.debug.Shape;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.action.Actuators;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Leaves;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Decider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds a node of your own, for when none of the ready-made ones will do: a control node, a
 * decorator or a leaf. The engine, not your code, halts whatever it leaves running.
 *
 * <pre>{@code
 * static Node unlessTouching(Sensor sensor, Node node) {
 *   return CustomNode.decorator("unlessTouching", node)
 *       .build(setup -> {
 *         Child child = setup.child(0);
 *         return (frame, starting) -> sensor.isTouching() ? FAILURE : child.tick(frame);
 *       });
 * }
 * }</pre>
 *
 * <p>Declare the keys that the node uses, then give {@link #build} a function that takes its
 * children, ports and variables from a {@link Setup} and returns its {@link Behavior}. That
 * function is called for each use of the node and again when a hot tree is specialised, perhaps on
 * another thread, so it must do nothing else.
 */
public final class CustomNode {
  private final String kind;
  private final Shape shape;
  private final List<Plan> children = new ArrayList<>();
  private final Set<Trait> traits = EnumSet.of(Trait.CUSTOM);
  private final List<PortUse> ports = new ArrayList<>();
  private @Nullable Kind like;

  private CustomNode(String kind, Shape shape, List<? extends Node> children) {
    this.kind = kind;
    this.shape = shape;
    for (Node child : children) {
      this.children.add(Bridge.api().plan(child));
    }
    if (shape != Shape.CONDITION) {
      traits.add(Trait.SKIPPABLE);
    }
  }

  /**
   * Starts to build a node that has one or more children.
   *
   * <pre>{@code
   * CustomNode.control("takeTurns", List.of(arm.raise(), arm.stow()))
   * }</pre>
   */
  public static CustomNode control(String kind, List<? extends Node> children) {
    if (children.isEmpty()) {
      throw new IllegalArgumentException(kind + " needs at least one child, but the list is empty");
    }
    return new CustomNode(kind, Shape.CONTROL, children);
  }

  /**
   * Starts to build a node that has one child.
   *
   * <pre>{@code
   * CustomNode.decorator("unlessTouching", drive.explore())
   * }</pre>
   */
  public static CustomNode decorator(String kind, Node child) {
    return new CustomNode(kind, Shape.DECORATOR, Collections.singletonList(child));
  }

  /**
   * Starts to build an action, which has no children. Like any action, it is halted by a pause and
   * then fails.
   *
   * <pre>{@code
   * CustomNode.leaf("settle")
   *     .build(setup -> (frame, starting) -> motor.isStill() ? SUCCESS : RUNNING)
   * }</pre>
   */
  public static CustomNode leaf(String kind) {
    return new CustomNode(kind, Shape.ACTION, List.of());
  }

  /**
   * Starts to build a condition, which answers SUCCESS or FAILURE at once. End it with {@link
   * #buildCondition}.
   *
   * <pre>{@code
   * CustomNode.condition("isStill")
   *     .buildCondition(setup -> (frame, starting) -> motor.isStill() ? SUCCESS : FAILURE)
   * }</pre>
   */
  public static CustomNode condition(String kind) {
    return new CustomNode(kind, Shape.CONDITION, List.of()).instant();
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
    traits.add(Trait.INSTANT);
    return this;
  }

  /** Declares that the children run side by side, so two of them must not need one actuator. */
  public CustomNode concurrent() {
    traits.add(Trait.CONCURRENT);
    return this;
  }

  /**
   * Promises the wiring check that the node ticks its children, and ends, as a built-in does.
   * Without this, a read that relies on a custom parent is a warning. A control node is also drawn
   * as that built-in is.
   *
   * <p>The check takes a count from an input port named {@code attempts}, {@code times}, {@code
   * retries}, {@code succeedAt} or {@code failAt}, if the node declares one.
   *
   * @param method the DSL method that makes that built-in, such as {@code "sequence"} or {@code
   *     "retry"}; {@code "finallyDo"} for a decorator that passes on its child's every status
   * @throws IllegalArgumentException if no such built-in has this node's number of children
   */
  public CustomNode flowsLike(String method) {
    Kind named = BuiltIn.named(method);
    if (named == null) {
      throw new IllegalArgumentException(
          "'" + method + "' is not a method of Nodes or Node that makes a built-in node");
    }
    if (!named.signature().takes(children.size())) {
      throw new IllegalArgumentException(
          method
              + " never has "
              + children.size()
              + " children, so this node cannot flow like it. A guard's condition counts as its first child.");
    }
    like = named;
    return this;
  }

  private CustomNode declare(String port, Mode mode, Input<?> input) {
    for (PortUse other : ports) {
      if (other.name().equals(port)) {
        throw new IllegalArgumentException("the port '" + port + "' is declared twice");
      }
    }
    ports.add(new PortUse(port, mode, Bridge.api().source(input), false));
    return this;
  }

  /** Makes the node, from a function that gives its {@link Behavior}. */
  public Node build(Function<Setup, Behavior> behaviors) {
    Signature signature = Signature.of(kind, drawnAs(), traits.toArray(new Trait[0]));
    Kind made = UserKind.custom(signature, like, new Maker(behaviors));
    List<PortUse> all = new ArrayList<>();
    for (PortUse port : ports) {
      boolean tests =
          like != null && port.mode() == Mode.READ_OPTIONAL && Leaves.IS_SET.equals(like);
      all.add(tests ? new PortUse(port.name(), Mode.TEST, port.source(), false) : port);
    }
    Plan plan = Plan.draft(made).children(children).ports(all).build();
    return shape == Shape.CONDITION ? Bridge.api().condition(plan) : Bridge.api().node(plan);
  }

  private Shape drawnAs() {
    if (shape != Shape.CONTROL) {
      return shape;
    }
    if (like != null && like.signature().role() == Role.CONTROL) {
      return like.signature().shape();
    }
    return traits.contains(Trait.CONCURRENT) ? Shape.PARALLEL : shape;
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

  private record Maker(Function<Setup, Behavior> behaviors) implements Step.Maker {
    @Override
    public Step step(Assembly assembly) {
      return CustomNode.step(assembly, behaviors.apply(new Setup(assembly)));
    }
  }

  private static Step step(Assembly assembly, Behavior behavior) {
    Plan plan = assembly.plan();
    int outlasted = Codes.outlastedBy(plan);
    boolean instant = plan.has(Trait.INSTANT);
    if (plan.role() == Role.ACTION && !instant && outlasted == 0) {
      return new ActionAssembly(assembly).build(new CustomWork(behavior));
    }
    return new CustomStep(
        assembly.id(),
        behavior,
        instant,
        plan.role() == Role.CONDITION,
        plan.role() == Role.ACTION,
        outlasted,
        Actuators.atStartOf(assembly),
        plan.children().isEmpty() ? Decider.UNASKED : assembly.decider());
  }
}
