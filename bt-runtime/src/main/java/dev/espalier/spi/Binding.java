package dev.espalier.spi;

import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds the object that a generated node calls, and what its ports are wired to so far. It is
 * immutable. Only generated code and tree loaders use it, as here:
 *
 * <pre>{@code
 * return new MoveToNode(Binding.of(this).given("speed", speed));
 * }</pre>
 */
public final class Binding {
  private final NodeType type;
  private final Target<?> target;

  /** By the index of the port. */
  private final @Nullable Source<?>[] wires;

  /** The node that a setter was called on, whose place this one keeps. */
  private final @Nullable Plan earlier;

  Binding(NodeType type, Target<?> target, @Nullable Source<?>[] wires, @Nullable Plan earlier) {
    this.type = type;
    this.target = target;
    this.wires = wires;
    this.earlier = earlier;
  }

  /** {@return the binding that a generated node was made from} */
  public static Binding of(Node generated) {
    Plan plan = Bridge.api().plan(generated);
    if (plan.code() instanceof Binding binding) {
      return new Binding(binding.type, binding.target, binding.wires, plan);
    }
    throw new IllegalArgumentException(generated + " is not a generated node");
  }

  /** Says what kind of node this is. */
  public NodeType type() {
    return type;
  }

  /** Says whether the node's generated class has this type, such as {@link CommandNode}. */
  public boolean isA(Class<?> marker) {
    return marker.isAssignableFrom(type.nodeClass());
  }

  /**
   * Calls the method of a {@link CommandNode} now, with no hook, and starts nothing.
   *
   * @return what it builds; empty for any other node, and if an input is not a constant
   * @throws dev.espalier.TickException if the method throws
   */
  public Optional<Activity> preview() {
    if (!isA(CommandNode.class)
        || !target.bound
        || !portUses().stream()
            .allMatch(use -> use.source() instanceof Source.Constant || isWritten(use))) {
      return Optional.empty();
    }
    AtomicReference<@Nullable Activity> built = new AtomicReference<>();
    NodeType building =
        NodeType.action(
                type.nodeClass(),
                type.name(),
                ports -> {
                  Call.Delegating call = (Call.Delegating) type.parts.calls.apply(ports);
                  return (Call.Direct)
                      frame -> {
                        built.set(call.start(frame));
                        return Status.SUCCESS;
                      };
                })
            .ports(type.ports().toArray(new PortSpec[0]))
            .build();
    try (Tree tree = Tree.of(new Binding(building, target, wires, earlier).toNode())) {
      var unused = tree.tick();
    }
    return Optional.ofNullable(built.get());
  }

  private static boolean isWritten(PortUse use) {
    return use.mode() == Mode.WRITE || use.mode() == Mode.WRITE_MAYBE;
  }

  /** {@return whether both call the same method on the same object} */
  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  public boolean callsSameAs(Binding other) {
    if (!type.equals(other.type)) {
      return false;
    }
    if (target.source instanceof Source.Constant<?> mine
        && other.target.source instanceof Source.Constant<?> theirs) {
      return (!target.bound && !other.target.bound) || mine.value() == theirs.value();
    }
    return target.source.equals(other.target.source);
  }

  /** Wires a port; an output takes a key. The caller vouches for the type. */
  public Binding wire(String port, Input<?> input) {
    int index = indexOf(port);
    refuseNull(port, input);
    if (type.ports().get(index).isOutput() && !(input instanceof Key)) {
      throw new IllegalArgumentException(
          "the output '" + port + "' of " + type.name() + " needs a key");
    }
    @Nullable Source<?>[] more = wires.clone();
    more[index] = Bridge.api().source(input);
    return new Binding(type, target, more, earlier);
  }

  /** Wires an input to what a factory was given. A key is a key, even where any object would do. */
  public Binding given(String port, Object valueOrInput) {
    refuseNull(port, valueOrInput);
    if (valueOrInput instanceof Object[] items && holdsAnInput(items)) {
      throw new IllegalArgumentException(
          "the port '"
              + port
              + "' of "
              + type.name()
              + " is given a key or an input among plain values. Give one Input of the whole array.");
    }
    return wire(port, valueOrInput instanceof Input<?> input ? input : Input.of(valueOrInput));
  }

  private int indexOf(String port) {
    for (int i = 0; i < wires.length; i++) {
      if (type.ports().get(i).name().equals(port)) {
        return i;
      }
    }
    throw new IllegalArgumentException(type.name() + " has no port '" + port + "'");
  }

  private void refuseNull(String port, @Nullable Object given) {
    if (given == null) {
      throw new NullPointerException(
          "the port '" + port + "' of " + type.name() + " is given null");
    }
  }

  private static boolean holdsAnInput(Object[] items) {
    for (Object item : items) {
      if (item instanceof Input) {
        return true;
      }
    }
    return false;
  }

  /** Wires an input to a supplier, which is asked each time that the port is read. */
  public Binding supplied(String port, DoubleSupplier supplier) {
    return wire(port, Input.fromDouble(supplier));
  }

  /** Makes the node, which is a {@link dev.espalier.ConditionNode} if the method is a condition. */
  public Node toNode() {
    Plan.Draft draft =
        Plan.draft((type.keepsSupplier ? keepingItsSupplier() : type).kind)
            .name(target.nameOf(type))
            .ports(portUses())
            .claims(type.claims)
            .code(earlier == null ? this : new Binding(type, target, wires, null))
            .after(earlier);
    Plan plan = (target.bound ? draft : draft.with(Trait.UNBOUND)).build();
    return type.isCondition() ? Bridge.api().condition(plan) : Bridge.api().node(plan);
  }

  /** The supplier belongs to the node, as a tree's calls are made anew when it gets hot. */
  private NodeType keepingItsSupplier() {
    KeptSupplier kept = new KeptSupplier();
    return NodeType.condition(
            type.nodeClass().asSubclass(ConditionNode.class),
            type.name(),
            new KeptSupplier.Maker(type.parts.calls, kept))
        .ports(type.ports().toArray(new PortSpec[0]))
        .build();
  }

  private List<PortUse> portUses() {
    PortUse own = type.holdsTarget ? target.heldPort : target.port;
    if (wires.length == 0) {
      return List.of(own);
    }
    PortUse[] uses = new PortUse[1 + wires.length];
    uses[0] = own;
    int count = 1;
    for (int i = 0; i < wires.length; i++) {
      PortSpec port = type.ports().get(i);
      Object fallback = port.fallback();
      Source<?> source =
          wires[i] != null || fallback == null ? wires[i] : new Source.Constant<>(fallback);
      if (source != null) {
        uses[count++] = new PortUse(port.name(), modeOf(port), source, port.isHeld());
      } else if (port.isRequired()) {
        throw new IllegalStateException(
            "the input '" + port.name() + "' of " + type.name() + " is not wired");
      }
    }
    return List.of(count == uses.length ? uses : Arrays.copyOf(uses, count));
  }

  private static Mode modeOf(PortSpec port) {
    if (port.isOutput()) {
      return port.kind() == PortSpec.Kind.RESULT ? Mode.WRITE : Mode.WRITE_MAYBE;
    }
    return port.kind() == PortSpec.Kind.INPUT ? Mode.READ : Mode.READ_OPTIONAL;
  }
}
