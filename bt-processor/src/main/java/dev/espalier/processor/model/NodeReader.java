package dev.espalier.processor.model;

import dev.espalier.annotations.Generated;
import dev.espalier.annotations.NodesFor;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Names;
import dev.espalier.processor.types.ParameterNames;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.UnresolvedTypeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads annotated types, from source or from class files. */
public record NodeReader(Elements elements, Types types) {

  /** Reads a type that has annotated members or {@code NodesFor}. */
  public Reading read(TypeElement origin) {
    try {
      Attributes mirror = Attributes.of(origin, NodesFor.class);
      if (mirror == null) {
        return read(new Scope(elements, types, origin, origin));
      }
      if (origin.getKind() != ElementKind.INTERFACE) {
        return refuse(Problem.of(origin, Message.MIRROR_NOT_INTERFACE, origin));
      }
      List<TypeMirror> named = mirror.types("value");
      if (named.isEmpty() || named.get(0).getKind() != TypeKind.DECLARED) {
        Object given = named.isEmpty() ? "nothing" : named.get(0);
        return refuse(Problem.of(origin, Message.MIRROR_TARGET, origin, given));
      }
      return read(new Scope(elements, types, origin, TypeWalk.element(named.get(0))));
    } catch (UnresolvedTypeException e) {
      return new Reading(null, List.of(unresolved(origin, e)), true);
    }
  }

  private static Reading read(Scope scope) {
    if (!scope.canSee(scope.origin)) {
      Element hidden = scope.origin;
      while (!hidden.getModifiers().contains(Modifier.PRIVATE)) {
        hidden = TypeWalk.ownerOf(hidden);
      }
      return refuse(Problem.of(hidden, Message.PRIVATE_TYPE, hidden));
    }
    for (TypeVariable variable : TypeWalk.variablesOf(scope.target)) {
      TypeWalk.bounds(variable).forEach(bound -> scope.requireVisible(bound, scope.origin));
    }
    ParameterNames names = new ParameterNames(scope);
    MemberReader reader = new MemberReader(scope, names);
    List<NodeModel> nodes = new ArrayList<>();
    for (Element declaration : declarations(scope)) {
      try {
        reader.read(declaration).ifPresent(nodes::add);
      } catch (UnresolvedTypeException e) {
        scope.problems.add(unresolved(declaration, e));
      }
    }
    if (scope.isMirror() && nodes.isEmpty() && scope.problems.isEmpty()) {
      scope.report(scope.origin, Message.MIRROR_EMPTY, scope.origin, scope.target);
    }
    Forwarding forwarding = null;
    if (nodes.stream().anyMatch(NodeModel::needsForwarder)) {
      int before = scope.problems.size();
      forwarding = new Mirror(scope).forwarding();
      if (scope.problems.size() > before) {
        // Half a forwarder would add errors in generated code to those just reported.
        forwarding = null;
        nodes.removeIf(NodeModel::needsForwarder);
      }
    }
    NodeClass nodeClass =
        new NodeClass(
            scope.origin,
            scope.target,
            scope.packageName(),
            Names.nodesClass(scope.target),
            ActuatorUses.joinStopMethods(scope, distinct(scope, nodes)),
            names.kept(),
            overloaded(scope),
            forwarding);
    return new Reading(nodeClass, List.copyOf(scope.problems), mayResolveLater(scope));
  }

  /** Reads the type behind a generated class such as {@code DriveNodes}, if that is what it is. */
  public Optional<NodeClass> readGenerated(TypeElement generated) {
    return originOf(generated).map(this::read).map(Reading::nodeClass);
  }

  /** Returns the annotated type that a class was generated from, if there still is one. */
  public static Optional<TypeElement> originOf(TypeElement generated) {
    Attributes mark = Attributes.of(generated, Generated.class);
    try {
      return mark == null
          ? Optional.empty()
          : mark.types("from").stream().findFirst().map(TypeWalk::element);
    } catch (UnresolvedTypeException e) {
      return Optional.empty();
    }
  }

  /** Tells whether the processor wrote a class. */
  public static boolean isGenerated(TypeElement type) {
    return Attributes.has(type, Generated.class);
  }

  /** Lists the annotated members. An override that has no annotation keeps the inherited one. */
  private static List<Element> declarations(Scope scope) {
    List<Element> declarations = new ArrayList<>();
    for (List<Element> sameName : scope.membersOf(scope.origin).values()) {
      List<Element> annotated =
          sameName.stream().filter(Attributes::isNode).filter(m -> !backsComponent(m)).toList();
      declarations.addAll(scope.withoutOverridden(annotated, scope.origin));
    }
    return declarations;
  }

  private static Set<String> overloaded(Scope scope) {
    return scope.membersOf(scope.target).entrySet().stream()
        .filter(sameName -> scope.withoutOverridden(sameName.getValue(), scope.target).size() > 1)
        .map(Map.Entry::getKey)
        .collect(Collectors.toUnmodifiableSet());
  }

  /** An annotation on a record's component lands on its private field as well as its accessor. */
  private static boolean backsComponent(Element member) {
    return member.getKind() == ElementKind.FIELD
        && TypeWalk.ownerOf(member).getKind() == ElementKind.RECORD
        && !member.getModifiers().contains(Modifier.STATIC);
  }

  private static List<NodeModel> distinct(Scope scope, List<NodeModel> nodes) {
    // Names that differ only in case would share a class file on Windows and macOS.
    Map<String, NodeModel> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (NodeModel node : nodes) {
      NodeModel first = byName.putIfAbsent(node.name(), node);
      if (first != null) {
        boolean inherited = !TypeWalk.ownerOf(node.declaration()).equals(scope.origin);
        Element place = (inherited ? first : node).declaration();
        scope.report(
            place,
            Message.DUPLICATE_NODE,
            first.declaration(),
            node.declaration(),
            first.id(),
            MemberReader.annotationOn(place));
      }
    }
    return List.copyOf(byName.values());
  }

  private static boolean mayResolveLater(Scope scope) {
    return scope.problems.stream()
        .map(Problem::message)
        .anyMatch(
            message ->
                message == Message.UNRESOLVED_TYPE
                    || ((message == Message.UNKNOWN_HOOK
                            || message == Message.MIRROR_UNMATCHED
                            || message == Message.PRIVATE_MEMBER
                            || message == Message.CONDITION_FIELD)
                        && scope.hierarchy(scope.target).stream()
                            .anyMatch(NodeReader::usesLombok)));
  }

  /** Lombok adds members to existing classes, and they show only in the next round. */
  private static boolean usesLombok(TypeElement type) {
    return Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
        .flatMap(element -> element.getAnnotationMirrors().stream())
        .anyMatch(mirror -> TypeWalk.nameOf(mirror.getAnnotationType()).startsWith("lombok."));
  }

  private static Problem unresolved(Element element, UnresolvedTypeException cause) {
    return Problem.of(
        element, Message.UNRESOLVED_TYPE, element, String.valueOf(cause.getMessage()));
  }

  private static Reading refuse(Problem problem) {
    return new Reading(null, List.of(problem), false);
  }

  /**
   * The outcome of reading one type.
   *
   * @param nodeClass the nodes that have no problem, or null if no class can be generated
   * @param problems every mistake found
   * @param mayResolveLater whether another processor might yet supply a missing type or member
   */
  public record Reading(
      @Nullable NodeClass nodeClass, List<Problem> problems, boolean mayResolveLater) {
    /** Tells whether a class file lacks the names of parameters that the nodes need. */
    public boolean lacksNames() {
      return problems.stream()
          .map(Problem::message)
          .anyMatch(
              message ->
                  message == Message.UNKNOWN_PARAMETER_NAMES
                      || message == Message.HOOK_PARAMETER_NAMES);
    }
  }
}
