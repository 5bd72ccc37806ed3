package dev.espalier.processor.model;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.AdaptWith;
import dev.espalier.annotations.Default;
import dev.espalier.annotations.Port;
import dev.espalier.annotations.Uses;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.TypeWalk;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/** Finds annotations that would be ignored because their method is not a node. */
public final class Placement {
  private Placement() {}

  /** Finds the mistake, if any, in an element with {@code Default}, {@code Port} or the like. */
  public static Optional<Problem> check(Element element) {
    Element method =
        element.getKind() == ElementKind.PARAMETER ? element.getEnclosingElement() : element;
    if (!(method instanceof ExecutableElement)) {
      return Optional.empty();
    }
    if (!Attributes.has(method, Action.class)) {
      for (Class<? extends Annotation> annotation : List.of(Uses.class, AdaptWith.class)) {
        if (Attributes.has(element, annotation)) {
          return stray(element, annotation, method, "an @Action");
        }
      }
    }
    if (Attributes.isNode(method)) {
      return Optional.empty();
    }
    if (Attributes.has(element, Default.class)) {
      return stray(element, Default.class, method, "an @Action or a @Condition");
    }
    // On a record's component, Port also lands on the accessor and the constructor's parameter.
    return Attributes.has(element, Port.class)
            && TypeWalk.ownerOf(method).getKind() != ElementKind.RECORD
        ? stray(element, Port.class, method, "an @Action or a @Condition")
        : Optional.empty();
  }

  private static Optional<Problem> stray(
      Element element, Class<? extends Annotation> annotation, Element method, String needed) {
    return Optional.of(
        Problem.of(element, Message.STRAY_ANNOTATION, annotation.getSimpleName(), method, needed));
  }
}
