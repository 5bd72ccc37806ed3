package dev.espalier.internal.save;

import dev.espalier.internal.model.KeySpec;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;

/** What a declared type says of its values. What it leaves open counts as {@code Object}. */
final class Generics {
  private Generics() {}

  /** Gives the class that each value is an instance of: for a primitive, its box. */
  static Class<?> classOf(Type type) {
    return KeySpec.of("value", bound(type), false).rawType();
  }

  /** Gives a type argument, if the type has as many as the collection or optional that it holds. */
  static Type argument(Type type, int index, int count) {
    return bound(type) instanceof ParameterizedType generic
            && generic.getActualTypeArguments().length == count
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }

  private static Type bound(Type type) {
    return type instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : type;
  }
}
