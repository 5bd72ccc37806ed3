package dev.espalier;

/**
 * A further output of an action, given to it as a parameter. It may be written while the action
 * runs and when it fails, so the wiring check never takes its key as surely set.
 *
 * @param <T> the type of the value
 */
@FunctionalInterface
public interface Output<T> {
  /**
   * Writes a value, which must not be null. Any thread may call this: the key changes when the
   * action is next ticked or returns. What is written after a halt is dropped.
   */
  void set(T value);
}
