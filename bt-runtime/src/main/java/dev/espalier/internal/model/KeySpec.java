package dev.espalier.internal.model;

import dev.espalier.ports.Cell;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A blackboard entry.
 *
 * @param id what tells entries apart: the name, or for a local key an object of its own
 * @param storage makes the cell, if the key does not use the engine's
 * @param view adapts the entry's cell for the port that this key is wired to, if that needs it
 * @param viewedAs the type of the values that this port sees
 */
public record KeySpec<T>(
    String name,
    Type type,
    Object id,
    @Nullable Storage<?> storage,
    @Nullable UnaryOperator<Cell<?>> view,
    Type viewedAs)
    implements Source<T> {

  public static <T> KeySpec<T> of(String name, Type type, boolean local) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("a key needs a name that is not blank");
    }
    Type boxed =
        type instanceof Class<?> c && c.isPrimitive() && c != void.class
            ? Array.get(Array.newInstance(c, 1), 0).getClass()
            : type;
    return new KeySpec<>(name, boxed, local ? new Object() : name, null, null, boxed);
  }

  /** Reads the type argument that a subclass such as {@code new Key<List<Pose>>("k") {}} gives. */
  public static Type typeArgumentOf(Class<?> subclass) {
    if (subclass.getGenericSuperclass() instanceof ParameterizedType parent) {
      return parent.getActualTypeArguments()[0];
    }
    throw new IllegalArgumentException(
        subclass.getName() + " gives no type. Name it, as in new Key<List<Pose>>(\"route\") {}.");
  }

  /** Gives the entry's cell as the port that this key is wired to sees it. */
  public Cell<?> viewOf(Cell<?> cell) {
    return view == null ? cell : view.apply(cell);
  }

  public boolean isLocal() {
    return !(id instanceof String);
  }

  /** Gives the class that every value of this key is an instance of. */
  public Class<?> rawType() {
    return erase(type);
  }

  private static Class<?> erase(Type type) {
    if (type instanceof ParameterizedType generic) {
      return erase(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return Array.newInstance(erase(array.getGenericComponentType()), 0).getClass();
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  @Override
  public KeySpec<?> key() {
    return this;
  }

  @Override
  public String text() {
    return "{" + name + "}";
  }
}
