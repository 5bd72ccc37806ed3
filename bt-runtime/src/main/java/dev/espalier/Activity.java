package dev.espalier;

/**
 * Long work that you write by hand. All three methods are called on the ticking thread, and must
 * not wait.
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
}
