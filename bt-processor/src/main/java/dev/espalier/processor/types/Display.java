package dev.espalier.processor.types;

import static java.util.stream.Collectors.joining;

import dev.espalier.internal.text.Text;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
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
      return method.getSimpleName()
          + list("(", method.getParameters().stream().map(Element::asType).toList(), ")");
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
    return switch (type.getKind()) {
      case DECLARED, ERROR -> {
        DeclaredType declared = (DeclaredType) type;
        List<? extends TypeMirror> arguments = declared.getTypeArguments();
        yield declared.asElement().getSimpleName()
            + (arguments.isEmpty() ? "" : list("<", arguments, ">"));
      }
      case ARRAY -> type(((ArrayType) type).getComponentType()) + "[]";
      case TYPEVAR -> ((TypeVariable) type).asElement().getSimpleName().toString();
      case WILDCARD -> wildcard((WildcardType) type);
      default -> type.getKind().name().toLowerCase(Locale.ROOT);
    };
  }

  private static String wildcard(WildcardType type) {
    if (type.getExtendsBound() != null) {
      return "? extends " + type(type.getExtendsBound());
    }
    return type.getSuperBound() == null ? "?" : "? super " + type(type.getSuperBound());
  }

  private static String list(String open, List<? extends TypeMirror> types, String close) {
    return types.stream().map(Display::type).collect(joining(", ", open, close));
  }
}
