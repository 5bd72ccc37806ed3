package dev.espalier.engine;

import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** How background work ended, on its way to the ticking thread. */
record Outcome<R>(@Nullable R value, @Nullable Throwable thrown) {
  /** Gives the status for a value, or throws what the work threw, to be sorted like any other. */
  int deliver(Run run, Job.Finisher<R> finisher) throws Throwable {
    if (thrown == null) {
      return finisher.finish(run, value);
    }
    Throwable cause = thrown;
    while ((cause instanceof CompletionException || cause instanceof ExecutionException)
        && cause.getCause() != null) {
      cause = cause.getCause();
    }
    throw cause;
  }
}
