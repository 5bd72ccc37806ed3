package dev.espalier.processor;

import dev.espalier.annotations.Action;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.UnresolvedTypeException;
import dev.espalier.processor.types.Wpilib;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Finds what WPILib's Epilogue must not log. It calls public methods in each loop to log their
 * results, and it takes a class that is yet to be generated for one that it can log.
 *
 * @param generated the simple names of the classes that this round generates
 */
record EpilogueCheck(Elements elements, Types types, Set<String> generated) {
  /** Checks these types and those in them, if the project has Epilogue at all. */
  List<Problem> problemsIn(Collection<? extends Element> roots) {
    List<Problem> problems = new ArrayList<>();
    if (Wpilib.ROOTS.stream()
        .anyMatch(root -> elements.getTypeElement(root + ".epilogue.Logged") != null)) {
      ElementFilter.typesIn(roots).forEach(type -> check(type, problems));
    }
    return problems;
  }

  private void check(TypeElement type, List<Problem> problems) {
    Scope scope = new Scope(elements, types, type, type);
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof TypeElement nested) {
        check(nested, problems);
      } else if (isLogged(member) && isGenerated(Scope.valueType(member.asType()))) {
        problems.add(Problem.of(member, Message.LOGGED_NODES, member));
      } else if (isGetter(member) && callsAnAction(scope, (ExecutableElement) member)) {
        problems.add(Problem.of(member, Message.LOGGED_ACTION, member));
      }
    }
  }

  private boolean isGenerated(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR
        && Arrays.stream(type.toString().split("[.<]", -1)).anyMatch(generated::contains);
  }

  /** Either annotation may be on the method that this one overrides. */
  private static boolean callsAnAction(Scope scope, ExecutableElement method) {
    try {
      List<Element> declarations = scope.declarationsOf(method);
      return declarations.stream().anyMatch(each -> Attributes.has(each, Action.class))
          && declarations.stream().anyMatch(EpilogueCheck::isLogged)
          && mayBeLoggable(scope, method.getReturnType());
    } catch (UnresolvedTypeException laterRound) {
      return false;
    }
  }

  /** A project may add loggers, so only what is surely work, and no value, is let through. */
  private static boolean mayBeLoggable(Scope scope, TypeMirror returned) {
    return returned.getKind() != TypeKind.VOID
        && Wpilib.bridgeFor(scope, returned).isEmpty()
        && scope.optionalContent(returned) == null
        && Stream.of(Known.ACTIVITY, Known.COMPLETION_STAGE, Known.FUTURE)
            .noneMatch(work -> scope.isA(returned, work));
  }

  private static boolean isGetter(Element member) {
    return member.getKind() == ElementKind.METHOD
        && member.getModifiers().contains(Modifier.PUBLIC)
        && ((ExecutableElement) member).getParameters().isEmpty();
  }

  private static boolean isLogged(Element member) {
    return (member.getKind() == ElementKind.FIELD || isGetter(member))
        && !member.getModifiers().contains(Modifier.STATIC)
        && annotation(member, "NotLogged").isEmpty()
        && (annotation(member, "Logged").isPresent()
            || annotation(TypeWalk.ownerOf(member), "Logged")
                .filter(EpilogueCheck::logsAll)
                .isPresent());
  }

  private static boolean logsAll(AnnotationMirror logged) {
    return logged.getElementValues().values().stream()
        .noneMatch(
            value ->
                value.getValue() instanceof Element constant
                    && constant.getSimpleName().contentEquals("OPT_IN"));
  }

  private static Optional<? extends AnnotationMirror> annotation(Element element, String name) {
    return element.getAnnotationMirrors().stream()
        .filter(
            mirror ->
                Wpilib.ROOTS.stream()
                    .anyMatch(
                        root ->
                            TypeWalk.is(mirror.getAnnotationType(), root + ".epilogue." + name)))
        .findFirst();
  }
}
