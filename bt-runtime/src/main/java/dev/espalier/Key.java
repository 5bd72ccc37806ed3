package dev.espalier;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Source;
import java.lang.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A typed entry of a tree's blackboard. Keys with the same name are the same entry, and must have
 * the same type.
 *
 * <p>Use {@code Key.of("cup", Pose.class)} for a plain type and {@code new Key<List<Pose>>("route")
 * {}} for a generic one.
 *
 * @param <T> the type of the value
 */
public class Key<T> extends Input<T> {
  /** Makes a key whose type is the type argument of the anonymous subclass. */
  protected Key(String name) {
    super(name);
  }

  Key(KeySpec<T> spec) {
    super(spec);
  }

  /** {@return the key with this name} */
  public static <T> Key<T> of(String name, Class<T> type) {
    return new Key<>(KeySpec.<T>of(name, Objects.requireNonNull(type, "the type is null"), false));
  }

  /** {@return a key that equals no other, for a subtree's own use} */
  public static <T> Key<T> local(String name, Class<T> type) {
    return of(name, type).local();
  }

  /** {@return a key with this one's name and type that equals no other} */
  public final Key<T> local() {
    return new Key<>(KeySpec.<T>of(name(), type(), true));
  }

  /** {@return an input that is this key's value or, while the key is unset, the fallback} */
  public final Input<T> orElse(T fallback) {
    return new Input<>(
        new Source.OrElse<>(spec(), Objects.requireNonNull(fallback, "the fallback is null")));
  }

  /** {@return the name} */
  public final String name() {
    return spec().name();
  }

  /** {@return the type of the value; for a primitive, its box} */
  public final Type type() {
    return spec().type();
  }

  /** {@return whether this key equals no other} */
  public final boolean isLocal() {
    return spec().isLocal();
  }

  final KeySpec<T> spec() {
    return (KeySpec<T>) source;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Key<?> key
        && spec().id().equals(key.spec().id())
        && type().equals(key.type());
  }

  @Override
  public final int hashCode() {
    return spec().id().hashCode();
  }

  @Override
  public final String toString() {
    return name();
  }
}
