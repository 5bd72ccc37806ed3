package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Follows a future. A stage wakes the tree when it completes; a plain future is polled. */
public final class Promise<R> implements Job {
  private final Object future;
  private final Finisher<R> finisher;
  private volatile @Nullable Outcome<R> outcome;
  private volatile boolean awaited;

  /** Takes a {@code CompletionStage} or a {@code Future} of R. */
  public Promise(@Nullable Object future, Finisher<R> finisher) {
    if (future == null) {
      throw new Fault(new NullPointerException("the action returned null instead of a future"));
    }
    this.future = future;
    this.finisher = finisher;
  }

  @Override
  public int start(Run run) throws Throwable {
    follow(run);
    return poll(run);
  }

  @SuppressWarnings({"unchecked", "FutureReturnValueIgnored"}) // The callback throws nothing.
  void follow(Run run) {
    if (future instanceof CompletionStage<?> stage) {
      stage.whenComplete(
          (value, thrown) -> {
            outcome = new Outcome<>((R) value, thrown);
            if (awaited) {
              run.wake();
            }
          });
      awaited = true;
    }
  }

  @Override
  public int poll(Run run) throws Throwable {
    Outcome<R> ended = future instanceof CompletionStage ? outcome : pollPlainFuture();
    return ended == null ? RUNNING : ended.deliver(run, finisher, true);
  }

  @SuppressWarnings("unchecked") // The constructor's contract.
  private @Nullable Outcome<R> pollPlainFuture() throws InterruptedException {
    Future<R> plain = (Future<R>) future;
    try {
      return plain.isDone() ? new Outcome<>(plain.get(), null) : null;
    } catch (ExecutionException e) {
      return new Outcome<>(null, e);
    }
  }

  @Override
  public void cancel(Run run) {
    awaited = false;
    if (outcome != null) {
      return;
    }
    try {
      Future<?> cancellable =
          future instanceof Future<?> plain
              ? plain
              : ((CompletionStage<?>) future).toCompletableFuture();
      cancellable.cancel(true);
    } catch (UnsupportedOperationException readOnlyStage) {
      // Such a stage offers no way to cancel. The halt hook stops the work, and its result is lost.
    }
  }
}
