package dev.espalier;

import dev.espalier.internal.life.Lifecycle;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.state.Fault;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/**
 * The values of a tree's {@linkplain Key keys}, for your own code to read and write. Use it from
 * the ticking thread; from others, use {@link Tree#post}. Values are never null.
 *
 * <pre>{@code
 * tree.blackboard().set(GOAL, DOCK);
 * Optional<Pose> cup = tree.blackboard().find(CUP);
 * }</pre>
 */
public final class Blackboard {
  private final Tree tree;

  Blackboard(Tree tree) {
    this.tree = tree;
  }

  /**
   * Reads a key.
   *
   * @throws java.util.NoSuchElementException if it is unset
   */
  @SuppressWarnings("unchecked") // The entry's type is checked against the key's.
  public <T> T get(Key<T> key) {
    return (T) Keys.get(tree.run, key.spec());
  }

  /** {@return the key's value, if it is set} */
  @SuppressWarnings("unchecked") // The entry's type is checked against the key's.
  public <T> Optional<T> find(Key<T> key) {
    return Optional.ofNullable((T) Keys.find(tree.run, key.spec()));
  }

  /** Writes a key. {@link Tree#reset} keeps this value, or puts it back if a node replaced it. */
  public <T> void set(Key<T> key, T value) {
    write(key.spec(), value);
  }

  /**
   * Writes the key with this name.
   *
   * @throws IllegalArgumentException if the value is not of the key's type
   */
  public void set(String name, Object value) {
    write(Keys.named(tree.run, name), value);
  }

  /** {@return a copy of all values by name, those of local keys aside} */
  public Map<String, Object> snapshot() {
    return Collections.unmodifiableMap(Keys.snapshot(tree.run));
  }

  private void write(KeySpec<?> key, Object value) {
    try {
      tree.run.listeners.giving(tree.run.inStopHook);
      Keys.give(tree.run, key, value);
    } catch (Fault listenerFailed) {
      try {
        Lifecycle.betweenTicks(tree.run, unused -> Halting.throwIfAny(listenerFailed));
      } catch (Fault fault) {
        throw tree.exceptionFor(fault);
      }
    } finally {
      tree.run.listeners.given();
    }
  }

  @Override
  public String toString() {
    return snapshot().toString();
  }
}
