package dev.espalier.processor.model;

import dev.espalier.annotations.AdaptWith;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.Substitution;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.Wpilib;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the {@code AdaptWith} method for a return type, or else the WPILib bridge's, if any. */
record Adapters(Scope scope) {

  @Nullable Adapter find(Element declaration, TypeMirror returned) {
    for (Element place : places(declaration)) {
      Attributes annotation = Attributes.of(place, AdaptWith.class);
      if (annotation == null) {
        continue;
      }
      List<Adapter> fitting = new ArrayList<>();
      for (TypeMirror owner : annotation.types("value")) {
        List<ExecutableElement> methods = methodsOf(owner);
        if (methods.isEmpty()) {
          scope.report(place, Message.EMPTY_ADAPTER, owner);
        }
        methods.forEach(
            method -> fit(TypeWalk.element(owner), method, returned).ifPresent(fitting::add));
      }
      if (!fitting.isEmpty()) {
        return mostSpecific(declaration, returned, fitting);
      }
    }
    return Wpilib.bridgeFor(scope, returned)
        .map(bridge -> scope.elements.getTypeElement(bridge.adapter()))
        .flatMap(bridge -> adapt(bridge, returned))
        .orElse(null);
  }

  private Optional<Adapter> adapt(TypeElement bridge, TypeMirror command) {
    return methodsOf(bridge.asType()).stream()
        .filter(method -> method.getSimpleName().contentEquals("adapt"))
        .findFirst()
        .flatMap(method -> fit(bridge, method, command));
  }

  /** Lists where the annotation may stand, nearest first. */
  private Set<Element> places(Element declaration) {
    Set<Element> places = new LinkedHashSet<>();
    places.add(declaration);
    TypeElement owner = TypeWalk.ownerOf(declaration);
    for (Element type = owner; type instanceof TypeElement; type = type.getEnclosingElement()) {
      places.addAll(scope.hierarchy((TypeElement) type));
    }
    places.add(scope.elements.getPackageOf(owner));
    return places;
  }

  private List<ExecutableElement> methodsOf(TypeMirror owner) {
    if (owner.getKind() != TypeKind.DECLARED || !scope.canSee(TypeWalk.element(owner))) {
      return List.of();
    }
    return ElementFilter.methodsIn(TypeWalk.element(owner).getEnclosedElements()).stream()
        .filter(method -> method.getModifiers().contains(Modifier.STATIC))
        .filter(method -> method.getParameters().size() == 1 && scope.canSee(method))
        .sorted(Comparator.comparing(Display::of))
        .toList();
  }

  private Optional<Adapter> fit(TypeElement owner, ExecutableElement method, TypeMirror returned) {
    TypeMirror accepted = TypeWalk.resolved(accepted(method));
    if ((returned.getKind() != TypeKind.DECLARED && returned.getKind() != TypeKind.TYPEVAR)
        || accepted.getKind().isPrimitive()
        || !scope.types.isAssignable(scope.erasure(returned), scope.erasure(accepted))) {
      return Optional.empty();
    }
    Substitution substitution =
        new Substitution(scope, ((ExecutableType) method.asType()).getTypeVariables())
            .bind(accepted, returned);
    return scope.types.isAssignable(returned, substitution.apply(accepted))
        ? Optional.of(
            new Adapter(
                owner, method, substitution.apply(TypeWalk.resolved(method.getReturnType()))))
        : Optional.empty();
  }

  private Adapter mostSpecific(Element declaration, TypeMirror returned, List<Adapter> fitting) {
    List<Adapter> best =
        fitting.stream()
            .filter(one -> fitting.stream().noneMatch(o -> narrows(o, one) && !narrows(one, o)))
            .toList();
    if (best.size() > 1) {
      scope.report(
          declaration,
          Message.AMBIGUOUS_ADAPTER,
          returned,
          declaration,
          describe(best.get(0)),
          describe(best.get(1)));
    }
    return best.get(0);
  }

  private boolean narrows(Adapter one, Adapter other) {
    return scope.types.isSubtype(
        scope.erasure(accepted(one.method())), scope.erasure(accepted(other.method())));
  }

  private static TypeMirror accepted(ExecutableElement method) {
    return method.getParameters().get(0).asType();
  }

  private static String describe(Adapter adapter) {
    return Display.of(adapter.owner()) + "." + Display.of(adapter.method());
  }
}
