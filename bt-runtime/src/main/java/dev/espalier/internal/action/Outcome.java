package dev.espalier.internal.action;

import dev.espalier.internal.run.Run;
import org.jspecify.annotations.Nullable;

/** How background work ended, on its way to the ticking thread. */
record Outcome<R>(@Nullable R value, @Nullable Throwable thrown) {
  /** Carries what background work threw to its action, which sorts it by rules of its own. */
  static final class Failed extends Exception {
    private static final long serialVersionUID = 1;

    /** Whether it ended a future, where frameworks wrap what they cannot declare. */
    final boolean ofFuture;

    Failed(Throwable cause, boolean ofFuture) {
      super(null, cause, false, false);
      this.ofFuture = ofFuture;
    }
  }

  /** Gives the status for a value, or throws {@link Failed}. */
  int deliver(Run run, Job.Finisher<R> finisher, boolean ofFuture) throws Throwable {
    if (thrown != null) {
      throw new Failed(thrown, ofFuture);
    }
    return finisher.finish(run, value);
  }
}
