package dev.espalier.processor.model;

import dev.espalier.processor.types.Names;
import dev.espalier.spi.NodeType.Feature;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/**
 * One annotated method or field, as a node.
 *
 * @param name the factory method's name
 * @param declaration the element that carries the annotation
 * @param member what the node calls, which differs from the declaration under {@code NodesFor}
 * @param shape how the node runs
 * @param typeVariables the method's own type variables
 * @param parameters the method's parameters, in order
 * @param result what the method gives back
 * @param hooks the other methods that the node calls
 * @param checkedExceptions the checked exceptions that the method, its adapter or its {@code until}
 *     declares
 * @param failOn the further exceptions that mean FAILURE
 * @param claims the actuators that the node holds while it runs
 * @param stated the features that annotations state, and that the rest does not imply
 */
public record NodeModel(
    String name,
    Element declaration,
    Element member,
    MethodShape shape,
    List<TypeVariable> typeVariables,
    List<Parameter> parameters,
    Result result,
    Map<Hook.Role, Hook> hooks,
    List<TypeMirror> checkedExceptions,
    List<TypeMirror> failOn,
    List<ActuatorUse> claims,
    Set<Feature> stated) {

  /** Returns the node's tag in XML, such as {@code MoveTo}. */
  public String id() {
    return Names.capitalize(name);
  }

  /** Returns the nested class's name, such as {@code MoveToNode}. */
  public String className() {
    return id() + "Node";
  }

  /** Tells whether the node needs no object. */
  public boolean isStatic() {
    return member.getModifiers().contains(Modifier.STATIC);
  }

  /** Tells whether a parameter takes any number of arguments. */
  public boolean takesVarArgs(Parameter parameter) {
    return member instanceof ExecutableElement method
        && method.isVarArgs()
        && parameters.indexOf(parameter) == parameters.size() - 1;
  }

  /**
   * Tells whether an input is read once per run, so that hooks get what the action started with.
   */
  public boolean holds(Parameter parameter) {
    Stream<Hook> keepers =
        hooks.entrySet().stream()
            .filter(hook -> hook.getKey() != Hook.Role.UNTIL || shape != MethodShape.EVERY_TICK)
            .filter(hook -> hook.getKey() != Hook.Role.ON_START || !callsAgain())
            .map(Map.Entry::getValue);
    if (parameter.kind() == Parameter.Kind.LIVE) {
      // An Input stays live for the other hooks, but a stop must reach what was started.
      keepers = Stream.concat(Hook.stops(hooks), hook(Hook.Role.STOPPED).stream());
    }
    return parameter.kind() != Parameter.Kind.OUTPUT
        && (keepers.anyMatch(hook -> hook.arguments().contains(parameter))
            || claims.stream().anyMatch(claim -> claim.arguments().contains(parameter)));
  }

  private boolean callsAgain() {
    return shape == MethodShape.EVERY_TICK || shape == MethodShape.STATUS;
  }

  /** Returns the factory method's arguments, in order. */
  public List<Parameter> required() {
    return parameters.stream().filter(Parameter::isRequired).toList();
  }

  /** Finds the hook that has a role. */
  public Optional<Hook> hook(Hook.Role role) {
    return Optional.ofNullable(hooks.get(role));
  }

  /** Tells whether a tick can leave the node RUNNING. */
  public boolean canRun() {
    return shape != MethodShape.CONDITION && shape != MethodShape.INSTANT;
  }

  /** Tells whether the node can end in FAILURE, other than by a pause. */
  public boolean canFail() {
    // A future may end with a checked exception that no signature declares.
    return shape == MethodShape.STAGE
        || shape == MethodShape.FUTURE
        || shape == MethodShape.ACTIVITY
        || result.canFail()
        || !checkedExceptions.isEmpty()
        || !failOn.isEmpty();
  }

  /** Returns what the runtime and the wiring check must know of how the node ends. */
  public List<Feature> features() {
    Map<Feature, Boolean> features = new EnumMap<>(Feature.class);
    features.put(Feature.INSTANT, shape == MethodShape.INSTANT);
    features.put(Feature.INFALLIBLE, !canFail());
    features.put(
        Feature.SKIPPABLE, shape == MethodShape.ACTIVITY || result.kind() == Result.Kind.STATUS);
    features.put(
        Feature.ENDLESS, shape == MethodShape.EVERY_TICK && hook(Hook.Role.UNTIL).isEmpty());
    features.put(Feature.BLOCKING, shape == MethodShape.BLOCKING);
    features.put(Feature.ACTIVITY, shape == MethodShape.ACTIVITY);
    features.put(Feature.RETURNS_WORK, result.isWork());
    features.put(Feature.STOP_HOOK, Hook.stops(hooks).findAny().isPresent());
    features.put(
        Feature.SLOW_STOP,
        hooks.containsKey(Hook.Role.STOPPED) || Hook.stops(hooks).anyMatch(Hook::givesFuture));
    features.put(
        Feature.HALT_HOOK_ONLY,
        hook(Hook.Role.ON_HALT).isPresent() && hook(Hook.Role.ON_END).isEmpty());
    features.put(Feature.SLOW_END, hook(Hook.Role.ON_END).filter(Hook::givesFuture).isPresent());
    stated.forEach(feature -> features.put(feature, true));
    return features.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }

  boolean needsForwarder() {
    return hooks.values().stream().anyMatch(Hook::needsForwarder);
  }

  boolean waivesClaims() {
    return stated.contains(Feature.NO_ACTUATOR);
  }

  NodeModel asStopMethod(List<ActuatorUse> all) {
    Set<Feature> more = EnumSet.of(Feature.STOP_METHOD);
    more.addAll(stated);
    return new NodeModel(
        name,
        declaration,
        member,
        shape,
        typeVariables,
        parameters,
        result,
        hooks,
        checkedExceptions,
        failOn,
        all,
        more);
  }
}
