package dev.espalier.internal.action;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Is at rest once the futures that an action's stop hooks gave are done, and then its {@code
 * stopped} method holds. Until a cancel is acknowledged, standing still may only mean "not yet".
 *
 * @param asked null after a run that finished by itself
 */
record StopFutures(List<Promise<Object>> futures, @Nullable Hooks asked) implements Stopping.Rest {

  static Stopping.Rest take(Run run, @Nullable Hooks asked) {
    List<Object> kept = run.notes().stopFutures;
    List<Promise<Object>> futures = kept.isEmpty() ? List.of() : new ArrayList<>(kept.size());
    for (int i = 0; i < kept.size(); i++) {
      Promise<Object> promise = new Promise<>(kept.get(i), new Promise.Done());
      promise.follow(run);
      futures.add(promise);
    }
    kept.clear();
    return new StopFutures(futures, asked);
  }

  @Override
  public boolean isReached(Run values) throws Throwable {
    boolean done = true;
    for (int i = 0; i < futures.size(); i++) {
      try {
        done &= futures.get(i).poll(values) != Codes.RUNNING;
      } catch (Outcome.Failed failed) {
        Throwable thrown = Objects.requireNonNull(failed.getCause());
        boolean wraps =
            thrown instanceof CompletionException || thrown instanceof ExecutionException;
        throw wraps && thrown.getCause() != null ? thrown.getCause() : thrown;
      }
    }
    return done && (asked == null || asked.isStopped(values));
  }
}
