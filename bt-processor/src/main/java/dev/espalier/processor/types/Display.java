package dev.espalier.processor.types;

import static java.util.stream.Collectors.joining;

import dev.espalier.internal.text.Text;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Writes elements and types as a user would, and the same under every compiler. */
public final class Display {
  private Display() {}

  public static String of(Object subject) {
    if (subject instanceof ExecutableElement method) {
      return method.getParameters().stream()
          .map(parameter -> type(parameter.asType()))
          .collect(joining(", ", method.getSimpleName() + "(", ")"));
    }
    if (subject instanceof TypeElement type) {
      return Names.nested(type, ".");
    }
    if (subject instanceof Element element) {
      return element.getSimpleName().toString();
    }
    return subject instanceof TypeMirror type ? type(type) : Text.printable(subject.toString());
  }

  private static String type(TypeMirror type) {
    return type(type, Element::getSimpleName);
  }

  /** Writes a type, with each class in it named by the function. */
  public static String type(TypeMirror type, Function<TypeElement, Name> name) {
    return switch (type.getKind()) {
      case DECLARED, ERROR -> {
        var arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
        ((DeclaredType) type).getTypeArguments().forEach(each -> arguments.add(type(each, name)));
        yield name.apply(TypeWalk.element(type)) + arguments.toString();
      }
      case ARRAY -> type(((ArrayType) type).getComponentType(), name) + "[]";
      case TYPEVAR -> ((TypeVariable) type).asElement().getSimpleName().toString();
      case WILDCARD -> wildcard((WildcardType) type, name);
      default -> type.getKind().name().toLowerCase(Locale.ROOT);
    };
  }

  private static String wildcard(WildcardType type, Function<TypeElement, Name> name) {
    TypeMirror upper = type.getExtendsBound();
    if (upper != null && !TypeWalk.is(upper, "java.lang.Object")) {
      return "? extends " + type(upper, name);
    }
    return type.getSuperBound() == null ? "?" : "? super " + type(type.getSuperBound(), name);
  }
}
