package dev.espalier.processor.model;

import dev.espalier.annotations.Uses;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Works out which actuators an action holds. */
final class Claims {
  private static final List<Hook.Role> STOPS = List.of(Hook.Role.ON_HALT, Hook.Role.ON_END);

  private Claims() {}

  static List<Claim> of(Scope scope, Element declaration, Map<Hook.Role, Hook> hooks) {
    Set<String> names = new TreeSet<>(uses(scope, declaration));
    TypeElement owner = TypeWalk.ownerOf(declaration);
    for (TypeElement type : scope.hierarchy(scope.origin)) {
      // One interface's actuators say nothing about the actions of another.
      if (scope.hierarchy(type).contains(owner)
          || (type.getKind().isClass() && scope.hierarchy(owner).contains(type))) {
        names.addAll(uses(scope, type));
      }
    }
    Set<Claim> claims = new LinkedHashSet<>();
    names.forEach(name -> claims.add(new Claim(name, List.of())));
    stops(hooks).forEach(hook -> claims.add(claim(scope, hook.member(), hook.arguments())));
    return List.copyOf(claims);
  }

  /** Gives each action that is another's stop method the claim that it stands for. */
  static List<NodeModel> joinStopMethods(Scope scope, List<NodeModel> nodes) {
    List<Element> stopMethods =
        nodes.stream().flatMap(node -> stops(node.hooks())).map(Hook::member).distinct().toList();
    List<NodeModel> joined = new ArrayList<>();
    for (NodeModel node : nodes) {
      if (node.shape() != Shape.CONDITION
          && stopMethods.stream()
              .anyMatch(stop -> scope.sameSignature(stop, node.member(), scope.target))) {
        Claim own = claim(scope, node.member(), node.parameters());
        joined.add(node.claiming(Stream.concat(node.claims().stream(), Stream.of(own)).toList()));
      } else {
        joined.add(node);
      }
    }
    return List.copyOf(joined);
  }

  /**
   * Names the method's first declaration, so that the nodes of a subclass agree with its parent's.
   */
  private static Claim claim(Scope scope, Element stop, List<Parameter> arguments) {
    Element first = stop;
    for (Element other : scope.membersNamed(scope.target, stop.getSimpleName().toString())) {
      if (scope.sameSignature(other, stop, scope.target)) {
        first = other;
      }
    }
    return new Claim(
        Display.of(first),
        arguments.stream()
            .filter(p -> p.kind() == Parameter.Kind.VALUE || p.kind() == Parameter.Kind.OPTIONAL)
            .toList());
  }

  private static Stream<Hook> stops(Map<Hook.Role, Hook> hooks) {
    return STOPS.stream().filter(hooks::containsKey).map(hooks::get);
  }

  private static List<String> uses(Scope scope, Element element) {
    Attributes uses = Attributes.of(element, Uses.class);
    if (uses == null) {
      return List.of();
    }
    List<String> names = uses.strings("value");
    if (names.isEmpty() || names.stream().anyMatch(String::isBlank)) {
      scope.report(element, Message.BLANK_ACTUATOR, element);
    }
    return names;
  }
}
