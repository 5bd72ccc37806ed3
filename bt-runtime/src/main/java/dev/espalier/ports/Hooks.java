package dev.espalier.ports;

/** What runs around an action. Each hook runs at most once per run, on the ticking thread. */
public interface Hooks {
  /** Runs first. */
  default void onStart(Frame frame) throws Throwable {}

  /** Runs when the action is cut short or throws, and not when it finishes. */
  default void onHalt(Frame frame) throws Throwable {}

  /** Runs last, however the action ends, even if {@link #onHalt} throws. */
  default void onEnd(Frame frame) throws Throwable {}
}
