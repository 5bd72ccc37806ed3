package dev.espalier.processor.model;

import static java.util.stream.Collectors.joining;

import dev.espalier.annotations.Condition;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Hints;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Matches the methods of a {@code NodesFor} interface with those of its target. */
record Mirror(Scope scope) {

  /** Returns the target's member for a declaration, or reports that there is none. */
  @Nullable Element find(Element declaration) {
    Scope.parameterTypes(declaration.asType()).forEach(TypeWalk::resolved);
    String name = declaration.getSimpleName().toString();
    List<Element> sameName =
        scope.withoutOverridden(scope.membersNamed(scope.target, name), scope.target).stream()
            .filter(scope::canSee)
            .filter(
                member ->
                    member.getKind() == ElementKind.METHOD
                        || Attributes.has(declaration, Condition.class))
            .sorted(Comparator.comparing(Element::getKind).reversed().thenComparing(Display::of))
            .toList();
    for (Element member : sameName) {
      if (matches(declaration, member)) {
        return member;
      }
    }
    String hint =
        sameName.isEmpty()
            ? Hints.closestMethod(name, scope, scope.target)
            : sameName.stream().map(Display::of).collect(joining(", ", " It has ", "."));
    scope.report(declaration, Message.MIRROR_UNMATCHED, declaration, scope.target, hint);
    return null;
  }

  /** Returns the interface's declaration of a target's member, or else that member. */
  Element declarationOf(Element member) {
    return scope.membersNamed(scope.origin, member.getSimpleName().toString()).stream()
        .filter(declaration -> matches(declaration, member))
        .findFirst()
        .orElse(member);
  }

  /** Tells whether a method is one that the interface writes itself, to serve as a hook. */
  boolean hasBodyOf(Element member) {
    return member.getKind() == ElementKind.METHOD
        && scope.isOfMirror(member)
        && !member.getModifiers().contains(Modifier.ABSTRACT)
        && !Attributes.isNode(member);
  }

  List<Element> bodies() {
    return scope.isMirror() ? methods().filter(this::hasBodyOf).toList() : List.of();
  }

  /** Pairs each method that a default method might call with the target's, or reports why not. */
  Forwarding forwarding() {
    if (scope.origin.getTypeParameters().size() != TypeWalk.variablesOf(scope.target).size()) {
      scope.report(scope.origin, Message.MIRROR_VARIABLES, scope.origin, scope.target);
    }
    List<Forwarding.Method> methods = new ArrayList<>();
    for (Element declaration :
        methods()
            .filter(
                method -> !hasBodyOf(method) && !method.getModifiers().contains(Modifier.STATIC))
            .toList()) {
      Element member = find(declaration);
      if (member != null) {
        var type = (ExecutableType) scope.typeOf(declaration);
        checkReturn(declaration, member, true);
        checkThrows(declaration, type, member);
        methods.add(new Forwarding.Method((ExecutableElement) declaration, type, member));
      }
    }
    return new Forwarding(scope.mirrorType(), List.copyOf(methods));
  }

  private Stream<Element> methods() {
    return scope.membersOf(scope.origin).values().stream()
        .flatMap(
            sameName ->
                scope.withoutOverridden(sameName, scope.origin).stream()
                    .sorted(Comparator.comparing(Display::of)))
        .filter(
            member ->
                member.getKind() == ElementKind.METHOD
                    && TypeWalk.ownerOf(member).getKind().isInterface());
  }

  private void checkThrows(Element declaration, ExecutableType declared, Element member) {
    if (scope.typeOf(member) instanceof ExecutableType actual) {
      for (TypeMirror thrown : actual.getThrownTypes()) {
        if (scope.isChecked(thrown)
            && declared.getThrownTypes().stream()
                .noneMatch(
                    type -> scope.types.isAssignable(scope.erasure(thrown), scope.erasure(type)))) {
          scope.report(declaration, Message.MIRROR_THROWS, declaration, thrown, scope.target);
        }
      }
    }
  }

  /** Accepts the real return type, a supertype, or void where no outcome would be hidden. */
  void checkReturn(Element declaration, Element member, boolean hasNoOutcome) {
    TypeMirror declared =
        TypeWalk.resolved(Scope.valueType(scope.typeOf(declaration, scope.origin)));
    TypeMirror actual = Scope.valueType(scope.typeOf(member));
    boolean fits;
    if (member.getKind() == ElementKind.FIELD) {
      fits = Scope.isBoolean(declared) || scope.isA(declared, Known.BOOLEAN_SUPPLIER);
    } else if (declared.getKind() == TypeKind.VOID) {
      fits =
          actual.getKind() == TypeKind.VOID
              || (hasNoOutcome && ResultReader.chains(scope, member, actual));
    } else {
      fits =
          actual.getKind() != TypeKind.VOID
              && scope.types.isAssignable(scope.erasure(actual), scope.erasure(declared));
    }
    if (!fits) {
      scope.report(declaration, Message.MIRROR_RETURN, declaration, declared, scope.target, actual);
    }
  }

  private boolean matches(Element declaration, Element member) {
    return scope.sameErasures(
        Scope.parameterTypes(scope.typeOf(declaration, scope.origin)),
        Scope.parameterTypes(scope.typeOf(member)));
  }
}
