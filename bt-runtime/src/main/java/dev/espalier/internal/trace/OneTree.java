package dev.espalier.internal.trace;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds what a listener keeps about its tree, and refuses a second tree. */
public final class OneTree<T> {
  private final String listener;
  private @Nullable T state;

  public OneTree(String listener) {
    this.listener = listener;
  }

  public synchronized void attach(Supplier<T> made) {
    if (state != null) {
      throw new IllegalStateException(
          "this " + listener + " already follows a tree. Make one for each tree.");
    }
    state = made.get();
  }

  /** Gives the state to a thread other than the one that ticks. */
  public synchronized T share() {
    return get();
  }

  public T get() {
    if (state == null) {
      throw new IllegalStateException(
          "this " + listener + " follows no tree yet. Give it to TreeBuilder.listener first.");
    }
    return state;
  }
}
