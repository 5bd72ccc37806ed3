package dev.espalier;

/**
 * A parameter through which an action writes a value besides its result, such as its progress. It
 * may be written while the action runs and when it fails, so the wiring check never takes its key
 * as surely set.
 *
 * <pre>
 * &#64;Action(onEnd = "stop")
 * public Status lift(Output&lt;Double&gt; height) {
 *   motor.set(0.5);
 *   height.set(motor.position());
 *   return sensor.isTouching() ? SUCCESS : RUNNING;
 * }
 * </pre>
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
