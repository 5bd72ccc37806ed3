package dev.espalier.ports;

import org.jspecify.annotations.Nullable;

/**
 * Calls the methods that an action names as its {@code onStart}, {@code onHalt} and {@code onEnd}.
 * Each hook runs at most once per run, on the ticking thread. Only generated code uses it, as here:
 *
 * <pre>{@code
 * public void onEnd(Frame frame) {
 *   drive.get(frame).stop();
 * }
 * }</pre>
 */
public interface Hooks {
  /** Runs first. */
  default void onStart(Frame frame) throws Throwable {}

  /** Runs when the action is cut short or throws, and not when it finishes. */
  default void onHalt(Frame frame) throws Throwable {}

  /** Runs last, however the action ends, even if {@link #onHalt} throws. */
  default void onEnd(Frame frame) throws Throwable {}

  /**
   * Runs {@link #onHalt}. An action whose hook gives a future overrides this in its place.
   *
   * @return the {@code CompletionStage} or {@code Future} of the stop, or null if there is none
   */
  default @Nullable Object beginHalt(Frame frame) throws Throwable {
    onHalt(frame);
    return null;
  }

  /**
   * Runs {@link #onEnd}. An action whose hook gives a future overrides this in its place.
   *
   * @return the {@code CompletionStage} or {@code Future} of the stop, or null if there is none
   */
  default @Nullable Object beginEnd(Frame frame) throws Throwable {
    onEnd(frame);
    return null;
  }

  /** {@return whether a halted action has come to rest; it is asked until it has} */
  default boolean isStopped(Frame frame) throws Throwable {
    return true;
  }
}
