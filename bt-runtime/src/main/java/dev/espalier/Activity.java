package dev.espalier;

import java.util.Collection;
import java.util.List;

/**
 * Long work that you write by hand. Its methods are called on the ticking thread, and must not
 * wait.
 */
@FunctionalInterface
public interface Activity {
  /** {@return the status on the first tick; by default, that of {@link #onRunning}} */
  default Status onStart() {
    return onRunning();
  }

  /** {@return the status on each later tick, for as long as it is RUNNING} */
  Status onRunning();

  /** Is called once if the work is cut short or throws. It is not called when the work finishes. */
  default void onHalt() {}

  /**
   * Is asked after {@link #onHalt}, and then on each tick until it holds. Until then the run keeps
   * its actuators, and the long actions that need them wait.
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
