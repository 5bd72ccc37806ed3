package dev.espalier.processor.types;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The values given in one annotation. Reads mirrors, since {@code getAnnotation} cannot give
 * classes and fails on values that are not resolved yet.
 */
public record Attributes(AnnotationMirror mirror) {

  /** Finds an annotation on an element. */
  public static @Nullable Attributes of(Element element, Class<? extends Annotation> annotation) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement type
          && type.getQualifiedName().contentEquals(annotation.getName())) {
        return new Attributes(mirror);
      }
    }
    return null;
  }

  public static boolean has(Element element, Class<? extends Annotation> annotation) {
    return of(element, annotation) != null;
  }

  public static boolean isNode(Element element) {
    return has(element, Action.class) || has(element, Condition.class);
  }

  /** Returns a text, or an empty one if none is given. */
  public String string(String name) {
    return strings(name).stream().findFirst().orElse("");
  }

  public boolean flag(String name) {
    return values(name).contains(true);
  }

  public boolean isFalse(String name) {
    return values(name).contains(false);
  }

  /** Returns the texts that are given. */
  public List<String> strings(String name) {
    return values(name).stream().map(Object::toString).toList();
  }

  /** Returns the classes that are given. */
  public List<TypeMirror> types(String name) {
    List<TypeMirror> types = new ArrayList<>();
    for (Object value : values(name)) {
      if (!(value instanceof TypeMirror type)) {
        throw unresolved();
      }
      types.add(TypeWalk.resolved(type));
    }
    return List.copyOf(types);
  }

  private List<Object> values(String name) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(name)) {
        return entry.getValue().getValue() instanceof List<?> list
            ? list.stream().map(item -> valueOf((AnnotationValue) item)).toList()
            : List.of(valueOf(entry.getValue()));
      }
    }
    return List.of();
  }

  private Object valueOf(AnnotationValue holder) {
    Object value = holder.getValue();
    // Both compilers give this text for a class or a constant that they could not find.
    if (value == null || "<error>".equals(value)) {
      throw unresolved();
    }
    return value;
  }

  private UnresolvedTypeException unresolved() {
    return new UnresolvedTypeException("a name in @" + Display.of(mirror.getAnnotationType()));
  }
}
