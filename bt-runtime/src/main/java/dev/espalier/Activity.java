package dev.espalier;

import java.util.Collection;
import java.util.List;

/**
 * An action that lasts many ticks, which you write by hand. Return one from an {@code @Action}
 * method, or give it to {@link Nodes#activity}. Its methods are called on the ticking thread, and
 * must not wait.
 *
 * <pre>{@code
 * class Lift implements Activity {
 *   public Status onRunning() {
 *     motor.set(sensor.isTouching() ? 0 : 0.5);
 *     return sensor.isTouching() ? SUCCESS : RUNNING;
 *   }
 *
 *   public void onHalt() {
 *     motor.stop();
 *   }
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Activity {
  /**
   * Starts the work, on its first tick, and gives its status. By default it calls {@link
   * #onRunning}.
   */
  default Status onStart() {
    return onRunning();
  }

  /**
   * Goes on with the work, on each later tick, and gives its status. It is called for as long as
   * that is RUNNING.
   */
  Status onRunning();

  /**
   * Stops the work, once, if it is cut short or throws. It is not called when the work finishes.
   */
  default void onHalt() {}

  /**
   * Says whether halted work has come to rest. It is asked after {@link #onHalt}, and then on each
   * tick until it holds. Until then the run keeps its actuators, and the long actions that need
   * them wait.
   *
   * @return whether the work has come to rest; by default, true
   */
  default boolean isStopped() {
    return true;
  }

  /**
   * Names the objects that this run drives. It is asked once, before {@link #onStart}, and the run
   * holds them as {@link Node#uses} would.
   *
   * @return by default, none
   */
  default Collection<?> uses() {
    return List.of();
  }
}
