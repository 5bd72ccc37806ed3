package dev.espalier.processor.model;

import dev.espalier.annotations.Port;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.WorkTypes;
import dev.espalier.processor.types.Wpilib;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Works out what a method's return type means. */
record ResultReader(Scope scope, Adapters adapters, PortReader ports) {

  Result ofCondition(Element declaration, Element member) {
    TypeMirror type = TypeWalk.resolved(Scope.valueType(scope.typeOf(member)));
    if (member.getKind() == ElementKind.FIELD) {
      if (!scope.isA(type, Known.BOOLEAN_SUPPLIER)) {
        scope.report(declaration, Message.CONDITION_FIELD, declaration, type);
      }
    } else if (scope.isA(type, Known.BOOLEAN_SUPPLIER)) {
      return withoutOutput(declaration, Result.Kind.SUPPLIER, type, null, type);
    } else if (!Scope.isBoolean(type)) {
      boolean runs = shapeOf(type) != MethodShape.INSTANT;
      scope.report(
          declaration, runs ? Message.CONDITION_RUNS : Message.CONDITION_RETURN, declaration, type);
    }
    return withoutOutput(declaration, Result.Kind.BOOLEAN, type, null, type);
  }

  Result ofAction(Element declaration, Element member, List<Parameter> parameters) {
    TypeMirror returned = TypeWalk.resolved(Scope.valueType(scope.typeOf(member)));
    Adapter adapter = adapters.find(declaration, returned);
    if (adapter != null) {
      returned = adapter.returnType();
    } else if (Wpilib.bridgeFor(scope, returned).isPresent() && !chains(scope, member, returned)) {
      scope.report(declaration, Message.MISSING_BRIDGE, declaration);
    }
    MethodShape shape = shapeOf(returned);
    if (shape == MethodShape.ACTIVITY
        || (shape == MethodShape.INSTANT && adapter == null && chains(scope, member, returned))) {
      return withoutOutput(declaration, Result.Kind.NONE, returned, adapter, returned);
    }
    DeclaredType future = asFuture(returned);
    TypeMirror type = future == null ? returned : scope.contentOf(future);
    if (type.getKind() == TypeKind.VOID
        || TypeWalk.is(type, "java.lang.Void")
        || (future != null && hasUnknownContent(future))) {
      return withoutOutput(declaration, Result.Kind.NONE, type, adapter, returned);
    }
    if (Scope.isBoolean(type) || TypeWalk.is(type, Known.STATUS)) {
      Result.Kind kind = Scope.isBoolean(type) ? Result.Kind.BOOLEAN : Result.Kind.STATUS;
      return withoutOutput(declaration, kind, type, adapter, returned);
    }
    TypeMirror content = scope.optionalContent(type);
    TypeMirror value = content == null ? type : content;
    if (scope.isA(value, Known.NODE)) {
      scope.report(declaration, Message.RETURNS_NODE, declaration);
    } else if (asFuture(value) != null || scope.isA(value, Known.ACTIVITY)) {
      scope.report(declaration, Message.NESTED_WORK, declaration, returned);
    }
    scope.requireVisible(value, declaration);
    Result.Kind kind = content == null ? Result.Kind.VALUE : Result.Kind.OPTIONAL;
    return new Result(
        kind,
        type,
        outputs(declaration, value, parameters),
        adapter,
        returned,
        WorkTypes.isWork(scope, value));
  }

  /** Returns the shape that a return type implies. */
  MethodShape shapeOf(TypeMirror type) {
    if (TypeWalk.is(type, Known.STATUS)) {
      return MethodShape.STATUS;
    }
    if (scope.isA(type, Known.ACTIVITY)) {
      return MethodShape.ACTIVITY;
    }
    if (scope.isA(type, Known.COMPLETION_STAGE)) {
      return MethodShape.STAGE;
    }
    return scope.isA(type, Known.FUTURE) ? MethodShape.FUTURE : MethodShape.INSTANT;
  }

  /** Tells whether a method returns its own object's type, or a supertype that has the method. */
  static boolean chains(Scope scope, Element member, TypeMirror returned) {
    TypeMirror erased = scope.erasure(returned);
    return erased.getKind() == TypeKind.DECLARED
        && !member.getModifiers().contains(Modifier.STATIC)
        && !TypeWalk.is(erased, "java.lang.Object")
        && scope.hierarchy(scope.target).contains(TypeWalk.element(erased))
        && !scope
            .membersNamed(TypeWalk.element(erased), member.getSimpleName().toString())
            .isEmpty();
  }

  /** Returns the type inside a future, an {@code Optional} or both, or else the type itself. */
  TypeMirror innermost(TypeMirror type) {
    DeclaredType future = asFuture(type);
    TypeMirror value = future == null ? type : scope.contentOf(future);
    return Objects.requireNonNullElse(scope.optionalContent(value), value);
  }

  private @Nullable DeclaredType asFuture(TypeMirror type) {
    DeclaredType stage = scope.asSuper(type, Known.COMPLETION_STAGE);
    return stage != null ? stage : scope.asSuper(type, Known.FUTURE);
  }

  private boolean hasUnknownContent(DeclaredType future) {
    return TypeWalk.is(scope.contentOf(future), "java.lang.Object")
        && future.getTypeArguments().stream().allMatch(t -> t.getKind() == TypeKind.WILDCARD);
  }

  private Result withoutOutput(
      Element declaration,
      Result.Kind kind,
      TypeMirror type,
      @Nullable Adapter adapter,
      TypeMirror returned) {
    if (Attributes.has(declaration, Port.class)
        && TypeWalk.ownerOf(declaration).getKind() != ElementKind.RECORD) {
      scope.report(declaration, Message.PORT_WITHOUT_RESULT, declaration);
    }
    return new Result(kind, type, List.of(), adapter, returned, false);
  }

  private List<OutputPort> outputs(
      Element declaration, TypeMirror value, List<Parameter> parameters) {
    Set<String> taken = new HashSet<>();
    parameters.forEach(parameter -> taken.add(parameter.portName()));
    List<OutputPort> components = new ArrayList<>();
    if (value.getKind() == TypeKind.DECLARED) {
      for (RecordComponentElement component : TypeWalk.element(value).getRecordComponents()) {
        String name = component.getSimpleName().toString();
        TypeMirror type = scope.componentType((DeclaredType) value, component);
        if (TypeWalk.classesIn(type).stream().allMatch(part -> scope.canSee(part.asElement()))) {
          String portName =
              fieldOf(component)
                  .flatMap(ports::givenName)
                  .or(() -> ports.givenName(TypeWalk.accessor(component)))
                  .orElseGet(() -> unused(name, taken));
          taken.add(portName);
          components.add(new OutputPort(portName, type, name));
        }
      }
    }
    String portName = ports.givenName(declaration).orElseGet(() -> unused("result", taken));
    components.add(0, new OutputPort(portName, value, null));
    return List.copyOf(components);
  }

  private static Optional<VariableElement> fieldOf(RecordComponentElement component) {
    return ElementFilter.fieldsIn(
            TypeWalk.ownerOf(TypeWalk.accessor(component)).getEnclosedElements())
        .stream()
        .filter(field -> field.getSimpleName().contentEquals(component.getSimpleName()))
        .findFirst();
  }

  /** {@code Pose shift(double x)} is ordinary Java, so an output gives way to an input's name. */
  private static String unused(String name, Set<String> taken) {
    return taken.contains(name) ? unused(name + "_out", taken) : name;
  }
}
