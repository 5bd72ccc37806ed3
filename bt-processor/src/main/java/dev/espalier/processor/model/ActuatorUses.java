package dev.espalier.processor.model;

import static javax.lang.model.util.ElementFilter.methodsIn;

import dev.espalier.annotations.Uses;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Works out which actuators an action holds. */
final class ActuatorUses {
  private ActuatorUses() {}

  static List<ActuatorUse> of(Scope scope, Element declaration, Map<Hook.Role, Hook> hooks) {
    if (areWaived(scope, declaration)) {
      return List.of();
    }
    Set<String> names = new TreeSet<>();
    for (Element place : places(scope, declaration)) {
      List<String> given = namesOn(place);
      if (given.isEmpty()) {
        break;
      }
      if (given.stream().anyMatch(String::isBlank)) {
        scope.report(place, Message.BLANK_ACTUATOR, place);
      }
      names.addAll(given);
    }
    Set<ActuatorUse> claims = new LinkedHashSet<>();
    for (String name : names) {
      claims.add(new ActuatorUse(ActuatorUse.Kind.NAMED, name, declarer(scope, name), List.of()));
    }
    Hook.stops(hooks).forEach(hook -> claims.add(claim(scope, hook)));
    return List.copyOf(claims);
  }

  /** Tells whether the nearest {@code Uses} is empty, which says that there is no actuator. */
  static boolean areWaived(Scope scope, Element declaration) {
    List<Element> places = places(scope, declaration);
    return !places.isEmpty() && namesOn(places.get(0)).isEmpty();
  }

  /** Marks each action that is another's stop method, and makes it hold the same actuator. */
  static List<NodeModel> joinStopMethods(Scope scope, List<NodeModel> nodes) {
    List<NodeModel> joined = new ArrayList<>();
    for (NodeModel node : nodes) {
      List<NodeModel> stopped = nodes.stream().filter(other -> stops(scope, node, other)).toList();
      List<ActuatorUse> claims = new ArrayList<>(node.claims());
      if (!node.waivesClaims() && !stopped.stream().allMatch(NodeModel::waivesClaims)) {
        claims.add(claim(scope, node.member(), node.parameters()));
      }
      joined.add(stopped.isEmpty() ? node : node.asStopMethod(List.copyOf(claims)));
    }
    return List.copyOf(joined);
  }

  private static boolean stops(Scope scope, NodeModel node, NodeModel other) {
    return node.shape() != MethodShape.CONDITION
        && Hook.stops(other.hooks())
            .anyMatch(hook -> scope.sameSignature(hook.member(), node.member(), scope.target));
  }

  private static ActuatorUse claim(Scope scope, Hook stop) {
    if (!stop.inMirror()) {
      return claim(scope, stop.member(), stop.arguments());
    }
    ActuatorUse.Kind kind =
        stop.needsForwarder() || stop.takesObject()
            ? ActuatorUse.Kind.STOP
            : ActuatorUse.Kind.STATIC_STOP;
    return new ActuatorUse(kind, Display.of(stop.member()), scope.origin, inputs(stop.arguments()));
  }

  private static ActuatorUse claim(Scope scope, Element stop, List<Parameter> arguments) {
    List<Element> declarations = scope.declarationsOf(stop);
    List<Parameter> inputs = inputs(arguments);
    if (stop.getModifiers().contains(Modifier.STATIC)) {
      // A static method is hidden and not overridden, so the nearest one is what gets called.
      TypeElement owner = TypeWalk.ownerOf(declarations.get(0));
      TypeElement named = scope.canSee(owner) ? owner : scope.target;
      return new ActuatorUse(ActuatorUse.Kind.STATIC_STOP, Display.of(stop), named, inputs);
    }
    // With the method's first declaration, the nodes of a subclass agree with its parent's.
    Element first = declarations.get(declarations.size() - 1);
    return new ActuatorUse(
        ActuatorUse.Kind.STOP, Display.of(first), TypeWalk.ownerOf(first), inputs);
  }

  private static List<Parameter> inputs(List<Parameter> arguments) {
    return arguments.stream().filter(argument -> argument.kind() != Parameter.Kind.OUTPUT).toList();
  }

  /** Lists the method and the types whose {@code Uses} applies to an action, nearest first. */
  private static List<Element> places(Scope scope, Element declaration) {
    TypeElement owner = TypeWalk.ownerOf(declaration);
    // One interface's actuators say nothing about the actions of another.
    Stream<TypeElement> types =
        scope.hierarchy(scope.origin).stream()
            .filter(
                type ->
                    scope.hierarchy(type).contains(owner)
                        || (type.getKind().isClass() && scope.hierarchy(owner).contains(type)));
    return Stream.concat(Stream.of(declaration), types)
        .filter(place -> Attributes.has(place, Uses.class))
        .toList();
  }

  /** Finds the highest type with a name, so that a subclass's nodes agree with its parent's. */
  private static TypeElement declarer(Scope scope, String name) {
    if (scope.isMirror()) {
      return scope.target;
    }
    TypeElement highest = scope.origin;
    for (TypeElement type : scope.hierarchy(scope.origin)) {
      if (scope.hierarchy(highest).contains(type)
          && Stream.concat(Stream.of(type), methodsIn(type.getEnclosedElements()).stream())
              .anyMatch(place -> namesOn(place).contains(name))) {
        highest = type;
      }
    }
    return highest;
  }

  private static List<String> namesOn(Element element) {
    Attributes uses = Attributes.of(element, Uses.class);
    return uses == null ? List.of() : uses.strings("value");
  }
}
