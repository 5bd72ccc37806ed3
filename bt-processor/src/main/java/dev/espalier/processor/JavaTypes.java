package dev.espalier.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.spi.GenericType;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Writes the model's types as source. */
final class JavaTypes {
  private JavaTypes() {}

  static TypeName generic(Class<?> raw, TypeName argument) {
    return ParameterizedTypeName.get(ClassName.get(raw), argument);
  }

  static TypeName generic(ClassName raw, List<TypeVariableName> variables) {
    return variables.isEmpty()
        ? raw
        : ParameterizedTypeName.get(raw, variables.toArray(TypeName[]::new));
  }

  static TypeName boxed(TypeMirror type) {
    return TypeName.get(type).box();
  }

  /** Returns the type of what can feed a port. */
  static TypeName inputOf(TypeMirror type) {
    boolean exact =
        type.getKind().isPrimitive()
            || (type.getKind() == TypeKind.DECLARED
                && TypeWalk.element(type).getModifiers().contains(Modifier.FINAL)
                && TypeWalk.nameOf(type).startsWith("java.")
                && ((DeclaredType) type).getTypeArguments().isEmpty());
    return generic(Input.class, exact ? boxed(type) : WildcardTypeName.subtypeOf(boxed(type)));
  }

  /** Returns the type of the keys that can take a port's values. */
  static TypeName keyOf(TypeMirror type) {
    return generic(Key.class, WildcardTypeName.supertypeOf(boxed(type)));
  }

  /** Declares type variables. JavaPoet would take an inherited one's bounds from its old class. */
  static List<TypeVariableName> variables(List<TypeVariable> variables) {
    return variables.stream()
        .map(
            variable ->
                TypeVariableName.get(
                    variable.asElement().getSimpleName().toString(),
                    TypeWalk.bounds(variable).stream().map(TypeName::get).toArray(TypeName[]::new)))
        .toList();
  }

  static boolean isReifiable(TypeMirror type) {
    return erased(type).equals(TypeName.get(type));
  }

  static TypeName erased(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> ClassName.get(TypeWalk.element(type));
      case ARRAY -> ArrayTypeName.of(erased(((ArrayType) type).getComponentType()));
      case TYPEVAR -> {
        List<? extends TypeMirror> bounds = TypeWalk.bounds((TypeVariable) type);
        yield bounds.isEmpty() ? ClassName.OBJECT : erased(bounds.get(0));
      }
      default -> TypeName.get(type);
    };
  }

  /**
   * Writes a type's {@code java.lang.reflect.Type}. One with a variable in it can only be erased.
   */
  static CodeBlock token(TypeMirror type) {
    TypeName name = boxed(type);
    TypeName erased = erased(type).box();
    return name.equals(erased) || TypeWalk.hasVariable(type)
        ? CodeBlock.of("$T.class", erased)
        : CodeBlock.of("new $T<$T>() {}.type()", GenericType.class, name);
  }
}
