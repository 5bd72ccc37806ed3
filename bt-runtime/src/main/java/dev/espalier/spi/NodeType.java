package dev.espalier.spi;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.debug.Shape;
import dev.espalier.internal.action.Failures;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.UserKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Describes the node of one annotated method: its name, its ports and how it can end. Only
 * generated code makes one, for each method, as here:
 *
 * <pre>{@code
 * private static final NodeType TYPE = NodeType.action(MoveToNode.class, "moveTo",
 * }</pre>
 */
public final class NodeType {
  /**
   * Something that a method's signature or annotation says about its node. Only generated code uses
   * it, as here:
   *
   * <pre>{@code
   * .is(NodeType.Feature.INFALLIBLE, NodeType.Feature.STOP_HOOK)
   * }</pre>
   */
  public enum Feature {
    /** It is never RUNNING. */
    INSTANT,
    /** It never fails. */
    INFALLIBLE,
    /** It returns a status of its own choice, so it may be SKIPPED. */
    SKIPPABLE,
    /** It runs until it is halted, and never succeeds. */
    ENDLESS,
    /** It may start again after a pause. */
    RESTARTABLE,
    /** Its call is a {@link Call.Blocking}. */
    BLOCKING,
    /** It is a blocking call that a halt must not interrupt. */
    UNINTERRUPTED,
    /** Its call is a {@link Call.Delegating}. */
    ACTIVITY,
    /** Its result is work that nothing runs, so it must be given a key. */
    RETURNS_WORK,
    /** It has an {@code onHalt} or an {@code onEnd}. */
    STOP_HOOK,
    /** Its only stop hook is an {@code onHalt}, so a run that finishes has nothing to stop. */
    HALT_HOOK_ONLY,
    /** It has a {@code stopped} method, or a stop hook that gives a future. */
    SLOW_STOP,
    /** Its {@code onEnd} gives a future, so it may still be stopping after it has finished. */
    SLOW_END,
    /** Its method is another action's {@code onHalt} or {@code onEnd}. */
    STOP_METHOD,
    /** It says, with an empty {@code @Uses}, that it drives no actuator. */
    NO_ACTUATOR
  }

  final Builder parts;
  final Failures failures;
  final UserKind kind;
  final List<Claim> claims;

  /** Hooks must reach the object that was started, even if its key has changed since. */
  final boolean holdsTarget;

  final boolean keepsSupplier;

  /** A wire for each port, none of them set. */
  private final @Nullable Source<?>[] unwired;

  private NodeType(Builder parts) {
    this.parts = parts;
    this.claims = List.copyOf(parts.claims);
    this.holdsTarget =
        !parts.features.contains(Feature.INSTANT)
            || parts.features.contains(Feature.STOP_HOOK)
            || !claims.isEmpty();
    this.keepsSupplier = KeptSupplier.Keeper.class.isAssignableFrom(parts.nodeClass);
    this.unwired = new Source<?>[parts.ports.size()];
    this.failures = new Failures(parts.declared, parts.listed);
    Set<Trait> traits = new HashSet<>();
    traits.add(Trait.GENERATED);
    for (Feature feature : parts.features) {
      traits.add(Trait.valueOf(feature.name()));
    }
    Signature signature =
        Signature.of(
            parts.name,
            parts.condition ? Shape.CONDITION : Shape.ACTION,
            traits.toArray(new Trait[0]));
    this.kind =
        UserKind.generated(signature, parts.nodeClass, parts.outputs, failures, new Calls(this));
  }

  /** {@return the start of an action's description} */
  public static Builder action(
      Class<? extends Node> nodeClass, String name, Function<Ports, ? extends Call.Action> calls) {
    return new Builder(nodeClass, name, false, calls);
  }

  /** {@return the start of a condition's description} */
  public static Builder condition(
      Class<? extends ConditionNode> nodeClass,
      String name,
      Function<Ports, ? extends Call.Condition> calls) {
    return new Builder(nodeClass, name, true, calls).is(Feature.INSTANT);
  }

  /** {@return this node on an object, with no port wired yet} */
  public Binding on(Target<?> target) {
    return new Binding(this, target, unwired, null);
  }

  /** Gives the method's name, or the one that its annotation gives. */
  public String name() {
    return parts.name;
  }

  /** Gives the first sentence of the method's Javadoc, as plain text. */
  public String description() {
    return parts.description;
  }

  /** Says whether the node is a condition. */
  public boolean isCondition() {
    return parts.condition;
  }

  Class<? extends Node> nodeClass() {
    return parts.nodeClass;
  }

  /** Gives the ports, in the order of their declaration. */
  public List<PortSpec> ports() {
    return parts.ports;
  }

  /**
   * Collects the parts of a {@link NodeType}, and is used up by {@link #build}. Only generated code
   * uses it, as here:
   *
   * <pre>{@code
   * .claims("stop()")
   * .build();
   * }</pre>
   */
  public static final class Builder {
    final Class<? extends Node> nodeClass;
    final String name;
    final boolean condition;
    final Function<Ports, ?> calls;
    final Set<Claim> claims = new LinkedHashSet<>();
    final List<Feature> features = new ArrayList<>();
    private String description = "";
    List<String> outputs = List.of();
    private List<PortSpec> ports = List.of();
    private List<Class<?>> declared = List.of();
    private List<Class<?>> listed = List.of();

    private Builder(
        Class<? extends Node> nodeClass, String name, boolean condition, Function<Ports, ?> calls) {
      this.nodeClass = nodeClass;
      this.name = name;
      this.condition = condition;
      this.calls = calls;
    }

    /** Gives the node's summary. */
    public Builder describedAs(String text) {
      description = text;
      return this;
    }

    /** Gives all ports. */
    public Builder ports(PortSpec... all) {
      ports = List.of(all);
      outputs = new ArrayList<>(0);
      for (PortSpec port : all) {
        if (port.isOutput()) {
          outputs.add(port.name());
        }
      }
      return this;
    }

    /** Adds features. */
    public Builder is(Feature... added) {
      Collections.addAll(features, added);
      return this;
    }

    /**
     * Adds an actuator that the action drives.
     *
     * @param actuator a hook's signature, such as {@code stop(int)}
     * @param argumentPorts the held ports whose values the hook takes, in the hook's order
     */
    public Builder claims(String actuator, String... argumentPorts) {
      claims.add(Claim.ofStopMethod(actuator, null, List.of(argumentPorts)));
      return this;
    }

    /**
     * Adds the actuator of a static stop method, which is the same whichever object the action has.
     *
     * @param owner the class that declares the method
     * @param method the method's signature
     * @param argumentPorts the held ports whose values the method takes, in its order
     */
    public Builder claimsStatic(Object owner, String method, String... argumentPorts) {
      claims.add(Claim.ofStopMethod(method, owner, List.of(argumentPorts)));
      return this;
    }

    /**
     * Adds an actuator that {@code @Uses} names.
     *
     * @param name the name
     * @param declaredBy the qualified name of the highest type that gives the action this name
     */
    public Builder uses(String name, String declaredBy) {
      claims.add(Claim.ofName(name, declaredBy));
      return this;
    }

    /** Gives the method's {@code throws} clause. Its checked exceptions mean FAILURE. */
    public Builder declares(Class<?>... exceptions) {
      declared = List.of(exceptions);
      return this;
    }

    /** Gives further exceptions that mean FAILURE. */
    public Builder failsOn(Class<?>... exceptions) {
      listed = List.of(exceptions);
      return this;
    }

    /** {@return the description} */
    public NodeType build() {
      return new NodeType(this);
    }
  }
}
