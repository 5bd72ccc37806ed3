package dev.espalier.processor.plugin;

import java.util.Collection;
import java.util.StringJoiner;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about types. Names are written as {@code java.lang.reflect.Type.getTypeName} does. */
final class JavaTypes {
  /** Stands for a part that is not known until run time. No type's name has this character. */
  private static final String OPEN = "*";

  private final Elements elements;
  private final Types types;

  JavaTypes(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /** The name of a key's type, boxed; empty if it has a type variable or an error in it. */
  String keyTypeName(@Nullable TypeMirror type) {
    if (type == null) {
      return "";
    }
    String name =
        name(type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type);
    return name.contains(OPEN) ? "" : name;
  }

  /** The same for a class literal, which has no type arguments. */
  String className(@Nullable TypeMirror type) {
    return type == null
        ? ""
        : keyTypeName(type.getKind() == TypeKind.DECLARED ? types.erasure(type) : type);
  }

  boolean isSubclass(Element type, Element parent) {
    return types.isSubtype(types.erasure(type.asType()), types.erasure(parent.asType()));
  }

  boolean isCollection(Element type) {
    return isSubclass(type, elements.getTypeElement(Collection.class.getName()));
  }

  private String name(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> name(((ArrayType) type).getComponentType()) + "[]";
      case DECLARED -> declared((DeclaredType) type);
      case WILDCARD -> wildcard((WildcardType) type);
      default ->
          type.getKind().isPrimitive() ? types.getPrimitiveType(type.getKind()).toString() : OPEN;
    };
  }

  private String declared(DeclaredType type) {
    var arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
    type.getTypeArguments().forEach(argument -> arguments.add(name(argument)));
    return elements.getBinaryName((TypeElement) type.asElement()) + arguments.toString();
  }

  private String wildcard(WildcardType type) {
    if (type.getSuperBound() != null) {
      return "? super " + name(type.getSuperBound());
    }
    TypeMirror bound = type.getExtendsBound();
    return bound == null || KnownTypes.is(bound, Object.class.getName())
        ? "?"
        : "? extends " + name(bound);
  }
}
