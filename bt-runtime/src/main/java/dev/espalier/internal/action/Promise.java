package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Frame;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Follows a future. A stage wakes the tree when it completes; a plain future is polled. */
public final class Promise<R> implements Job, BiConsumer<@Nullable Object, @Nullable Throwable> {
  static {
    Failures.preloadForBackground();
    // The library's own classes for following and cancelling have no names to be loaded by.
    CompletableFuture<Object> rehearsal = new CompletableFuture<>();
    var unused = rehearsal.whenComplete(new Promise<>(rehearsal, new Done()));
    rehearsal.cancel(true);
  }

  private final Object future;
  private final Finisher<R> finisher;
  private volatile @Nullable Outcome<R> outcome;

  /** The run to wake when the stage completes. */
  private volatile @Nullable Run awaiting;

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

  @SuppressWarnings("FutureReturnValueIgnored") // The callback throws nothing.
  void follow(Run run) {
    if (future instanceof CompletionStage<?> stage) {
      stage.whenComplete(this);
      awaiting = run;
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The constructor's contract.
  public void accept(@Nullable Object value, @Nullable Throwable thrown) {
    outcome = new Outcome<>((R) value, thrown);
    Run run = awaiting;
    if (run != null) {
      run.wake();
    }
  }

  /** Is for a future whose value means nothing. */
  record Done() implements Finisher<Object> {
    @Override
    public int finish(Frame frame, @Nullable Object result) {
      return Codes.SUCCESS;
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
    awaiting = null;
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
