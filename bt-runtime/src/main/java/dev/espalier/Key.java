package dev.espalier;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Source;
import java.lang.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The name and type of a value that a tree's nodes share: one writes it, and others read it. The
 * values are kept in the tree's {@link Blackboard}. Keys with the same name are the same entry, and
 * must have the same type.
 *
 * <pre>{@code
 * Key<Pose> cup = Key.of("cup", Pose.class);
 * Node fetch = sequence(camera.findCup().into(cup), arm.pick(cup));
 * }</pre>
 *
 * <p>Use {@link #of} for a plain type, and {@code new Key<List<Pose>>("route") {}} for a generic
 * one.
 *
 * @param <T> the type of the value
 */
public class Key<T> extends Input<T> {
  /**
   * Makes a key of a generic type, which it takes from the anonymous subclass. Do not forget the
   * braces.
   *
   * <pre>{@code
   * Key<List<Pose>> route = new Key<List<Pose>>("route") {};
   * }</pre>
   */
  protected Key(String name) {
    super(name);
  }

  Key(KeySpec<T> spec) {
    super(spec);
  }

  /**
   * Makes the key with this name, for values of this type.
   *
   * <pre>{@code
   * static final Key<Pose> GOAL = Key.of("goal", Pose.class);
   * }</pre>
   */
  public static <T> Key<T> of(String name, Class<T> type) {
    return new Key<>(KeySpec.<T>of(name, Objects.requireNonNull(type, "the type is null"), false));
  }

  /**
   * Makes a key for a subtree's own use, which equals no other key, even one of the same name.
   *
   * <pre>{@code
   * Key<Pose> cup = Key.local("cup", Pose.class);
   * Node fetch = sequence(camera.findCup().into(cup), arm.pick(cup));
   * }</pre>
   */
  public static <T> Key<T> local(String name, Class<T> type) {
    return of(name, type).local();
  }

  /**
   * Makes a key with this one's name and type, but which equals no other. That is how a subtree
   * gets a generic key of its own.
   *
   * <pre>{@code
   * Key<List<Pose>> route = new Key<List<Pose>>("route") {}.local();
   * }</pre>
   */
  public final Key<T> local() {
    return new Key<>(KeySpec.<T>of(name(), type(), true));
  }

  /**
   * Makes an input that gives this key's value or, while the key is unset, the fallback.
   *
   * <pre>{@code
   * drive.moveTo(GOAL.orElse(DOCK))
   * }</pre>
   */
  public final Input<T> orElse(T fallback) {
    return new Input<>(
        new Source.OrElse<>(spec(), Objects.requireNonNull(fallback, "the fallback is null")));
  }

  /**
   * Gives the key's name, as logs and error messages show it.
   *
   * <pre>{@code
   * Key.of("goal", Pose.class).name() // "goal"
   * }</pre>
   */
  public final String name() {
    return spec().name();
  }

  /**
   * Gives the type of the key's values; for a primitive, its box.
   *
   * <pre>{@code
   * Key.of("count", int.class).type() // Integer.class
   * }</pre>
   */
  public final Type type() {
    return spec().type();
  }

  /**
   * Says whether this key was made with {@code local}, so that it equals no other.
   *
   * <pre>{@code
   * Key.local("cup", Pose.class).isLocal() // true
   * }</pre>
   */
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
