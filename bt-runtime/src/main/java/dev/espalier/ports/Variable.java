package dev.espalier.ports;

import org.jspecify.annotations.Nullable;

/**
 * An object that a custom node remembers between ticks. Each tree has its own.
 *
 * <pre>{@code
 * InPort<Pose> goal = setup.input(GOAL);
 * Variable<Pose> first = setup.variable();
 * Behavior waitForNewGoal = (frame, starting) -> {
 *   if (starting) {
 *     first.set(frame, goal.get(frame));
 *   }
 *   return goal.get(frame).equals(first.get(frame)) ? RUNNING : SUCCESS;
 * };
 * }</pre>
 *
 * @param <T> the type of the value
 */
public interface Variable<T> {
  /** {@return the value, at first null} */
  @Nullable T get(Frame frame);

  /** Replaces the value. */
  void set(Frame frame, @Nullable T value);
}
