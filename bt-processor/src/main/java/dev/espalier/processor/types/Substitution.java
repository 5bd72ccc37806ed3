package dev.espalier.processor.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Fills in type variables by matching a generic type against one of its uses. */
public final class Substitution {
  private final Scope scope;
  private final List<? extends TypeVariable> variables;
  private final Map<String, TypeMirror> values = new HashMap<>();

  public Substitution(Scope scope, List<? extends TypeVariable> variables) {
    this.scope = scope;
    this.variables = variables;
  }

  /** Learns that {@code T} is {@code Pose} from {@code Single<T>} and {@code Single<Pose>}. */
  public Substitution bind(TypeMirror generic, TypeMirror actual) {
    if (generic.getKind() == TypeKind.TYPEVAR) {
      values.putIfAbsent(Display.of(generic), actual);
    } else if (generic.getKind() == TypeKind.WILDCARD) {
      bind(scope.upperBound(generic), actual);
    } else if (generic.getKind() == TypeKind.DECLARED) {
      DeclaredType same = scope.asSuper(scope.upperBound(actual), TypeWalk.nameOf(generic));
      List<? extends TypeMirror> arguments = ((DeclaredType) generic).getTypeArguments();
      if (same != null && same.getTypeArguments().size() == arguments.size()) {
        for (int i = 0; i < arguments.size(); i++) {
          bind(arguments.get(i), same.getTypeArguments().get(i));
        }
      }
    }
    return this;
  }

  /** Returns a type that holds any value of the given one, with no variable left in it. */
  public TypeMirror apply(TypeMirror type) {
    return scope.upperBound(substitute(type));
  }

  private TypeMirror substitute(TypeMirror type) {
    return switch (type.getKind()) {
      case TYPEVAR ->
          variables.stream().map(Display::of).anyMatch(Display.of(type)::equals)
              ? values.getOrDefault(Display.of(type), scope.types.getWildcardType(null, null))
              : type;
      case ARRAY -> scope.types.getArrayType(apply(((ArrayType) type).getComponentType()));
      case WILDCARD -> wildcard((WildcardType) type);
      case DECLARED -> declared((DeclaredType) type);
      default -> type;
    };
  }

  private TypeMirror wildcard(WildcardType type) {
    if (type.getExtendsBound() != null) {
      return scope.types.getWildcardType(apply(type.getExtendsBound()), null);
    }
    TypeMirror lower = type.getSuperBound() == null ? null : substitute(type.getSuperBound());
    return scope.types.getWildcardType(
        null, lower == null || lower.getKind() == TypeKind.WILDCARD ? null : lower);
  }

  private TypeMirror declared(DeclaredType type) {
    if (type.getTypeArguments().isEmpty()) {
      return type;
    }
    return scope.types.getDeclaredType(
        TypeWalk.element(type),
        type.getTypeArguments().stream().map(this::argument).toArray(TypeMirror[]::new));
  }

  /** A {@code List<List<T>>} for some unknown T is not a {@code List<List<?>>}. */
  private TypeMirror argument(TypeMirror type) {
    boolean unknown =
        values.values().stream().anyMatch(value -> value.getKind() == TypeKind.WILDCARD);
    return unknown && type.getKind() != TypeKind.TYPEVAR && type.getKind() != TypeKind.WILDCARD
        ? scope.types.getWildcardType(substitute(type), null)
        : substitute(type);
  }
}
