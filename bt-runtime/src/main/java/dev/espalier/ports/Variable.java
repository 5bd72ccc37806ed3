package dev.espalier.ports;

import org.jspecify.annotations.Nullable;

/**
 * A reference in each tree instance.
 *
 * @param <T> the type of the value
 */
public interface Variable<T> {
  /** {@return the value, at first null} */
  @Nullable T get(Frame frame);

  /** Replaces the value. */
  void set(Frame frame, @Nullable T value);
}
