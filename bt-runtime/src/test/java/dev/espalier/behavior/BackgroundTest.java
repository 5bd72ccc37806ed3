package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.NodeType.Feature;
import dev.espalier.spi.Target;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(20)
class BackgroundTest extends MethodRig {
  private final Queue<Runnable> queued = new ArrayDeque<>();
  private final Semaphore entered = new Semaphore(0);
  private final Semaphore mayReturn = new Semaphore(0);
  private volatile Thread worker;

  class Background extends Hooked {
    Background() {
      super("A");
    }

    public Status finish(Frame frame, Status result) {
      return result;
    }
  }

  private Node staged(Supplier<CompletionStage<Status>> stages) {
    class Staged extends Background implements Call.Staged<Status> {
      @Override
      public CompletionStage<Status> start(Frame frame) {
        return stages.get();
      }
    }
    return node(method("A", ports -> new Staged()).declares(IOException.class));
  }

  private Node promised(Future<Status> future) {
    class Promised extends Background implements Call.Promised<Status> {
      @Override
      public Future<Status> start(Frame frame) {
        return future;
      }
    }
    return node(method("A", ports -> new Promised()).declares(IOException.class));
  }

  private NodeType.Builder blocking(Call.Task<Status> task) {
    class Blocking extends Background implements Call.Blocking<Status> {
      @Override
      public Call.Task<Status> prepare(Frame frame) {
        return task;
      }
    }
    return method("A", ports -> new Blocking())
        .is(Feature.BLOCKING)
        .declares(InterruptedException.class);
  }

  /** A blocking call that takes no notice of an interrupt until it may return. */
  private NodeType.Builder stubborn() {
    return blocking(
        () -> {
          worker = Thread.currentThread();
          entered.release();
          mayReturn.acquireUninterruptibly();
          log.add("returned,interrupted=" + worker.isInterrupted());
          return SUCCESS;
        });
  }

  private void letReturn() throws InterruptedException {
    mayReturn.release();
    worker.join();
  }

  @Test
  void aStageIsTakenInByTheNextTickOrAtOnceIfItIsDone() {
    CompletableFuture<Status> future = new CompletableFuture<>();
    plant(staged(() -> future));
    ticks("<A: RUNNING", ": RUNNING");
    future.complete(FAILURE);
    called("");
    ticks("A>: FAILURE", "<A A>: FAILURE");
  }

  @Test
  void aStageWakesTheLoopOnlyWhileItIsAwaited() {
    CompletableFuture<Status> future = new CompletableFuture<>();
    plant(parallel(staged(() -> future), action("answer", () -> future.complete(SUCCESS))));
    assertThat(tree.run(ofMillis(10))).isEqualTo(SUCCESS);
    assertThat(clock.nanoTime()).isEqualTo(0);
    plant(sequence(staged(() -> future), leaf("B", "RS")));
    assertThat(tree.run(ofNanos(10))).isEqualTo(SUCCESS);
    assertThat(clock.nanoTime()).isEqualTo(10);
  }

  @Test
  void aStagesExceptionIsUnwrappedAndSorted() {
    IOException jam = new IOException("jam");
    plant(staged(() -> CompletableFuture.<Status>failedFuture(jam).thenApply(same -> same)));
    ticks("<A -A A>: FAILURE");
    assertThat(causeOf("A")).isSameInstanceAs(jam);
    plant(staged(() -> CompletableFuture.failedFuture(bug)));
    tickThrows("A", "bug");
    plant(staged(() -> null));
    tickThrows("A", "null instead of a future");
    plant(staged(() -> CompletableFuture.completedFuture(RUNNING)));
    tickThrows("A", "cannot give RUNNING");
  }

  @Test
  void aHaltCancelsAFutureAndCopesWithAStageThatCannotBe() {
    CompletableFuture<Status> future = new CompletableFuture<>();
    plant(staged(future::minimalCompletionStage));
    ticks("<A: RUNNING");
    halts("-A A>");
    plant(staged(() -> future));
    ticks("<A: RUNNING");
    halts("-A A>");
    assertThat(future.isCancelled()).isTrue();
  }

  @Test
  void aPlainFutureIsPolled() {
    FutureTask<Status> task = new FutureTask<>(() -> SUCCESS);
    plant(promised(task));
    ticks("<A: RUNNING");
    task.run();
    ticks("A>: SUCCESS");
    FutureTask<Status> broken = new FutureTask<>(script("!")::get);
    broken.run();
    plant(promised(broken));
    assertThat(tickThrows()).hasCauseThat().isSameInstanceAs(bug);
  }

  @Test
  void aCheckedExceptionThatEndsAFutureIsAFailureInAnyWrapping() {
    var lost = new IOException("link lost");
    for (Throwable thrown :
        List.of(
            lost,
            new UncheckedIOException("read", lost),
            new RuntimeException(new ExecutionException(lost)))) {
      Call.Staged<Object> call = frame -> CompletableFuture.failedFuture(thrown);
      plant(node(method("A", ports -> call)));
      ticks(": FAILURE");
      assertThat(causeOf("A")).isSameInstanceAs(lost);
    }
    for (Throwable thrown :
        List.of(new RuntimeException(bug), new IllegalStateException("cannot happen", lost))) {
      Call.Staged<Object> call = frame -> CompletableFuture.failedFuture(thrown);
      plant(node(method("A", ports -> call)));
      assertThat(tickThrows()).hasCauseThat().isSameInstanceAs(thrown);
    }
  }

  @Test
  void aHaltCancelsAPlainFuture() {
    FutureTask<Status> task = new FutureTask<>(() -> SUCCESS);
    plant(promised(task));
    ticks("<A: RUNNING");
    halts("-A A>");
    assertThat(task.isCancelled()).isTrue();
  }

  @Test
  void aBlockingCallsResultIsAlwaysAnInputOfALaterTickWhichItWakes() {
    plant(Tree.builder(node(blocking(() -> SUCCESS))).executor(Runnable::run));
    ticks("<A: RUNNING", "A>: SUCCESS");
    assertThat(tree.run(ofMillis(10))).isEqualTo(SUCCESS);
    assertThat(clock.nanoTime()).isEqualTo(0);
  }

  @Test
  void aBlockingCallThatIsHaltedInTheQueueNeverRuns() {
    plant(Tree.builder(node(blocking(script("!S")::get))).executor(queued::add));
    ticks("<A: RUNNING", ": RUNNING");
    halts("-A A>");
    ticks("<A: RUNNING");
    queued.forEach(Runnable::run);
    tickThrows("A", "bug");
  }

  @Test
  void aWorkersInterruptIsNotTheTickingThreads() {
    Call.Task<Status> interrupted =
        () -> {
          throw new InterruptedException();
        };
    Executor elsewhere =
        task -> CompletableFuture.runAsync(task, work -> new Thread(work).start()).join();
    plant(Tree.builder(node(blocking(interrupted))).executor(elsewhere));
    ticks("<A: RUNNING", "-A A>: FAILURE");
    assertThat(Thread.interrupted()).isFalse();

    plant(
        Tree.builder(fallback(node(blocking(interrupted)), leaf("B", "R")))
            .executor(Runnable::run));
    ticks("<A -A A>: FAILURE");
    assertWithMessage("a call on the ticking thread has that thread's interrupt")
        .that(Thread.interrupted())
        .isTrue();
  }

  @Test
  void anExecutorThatRefusesStopsTheTree() {
    Executor full =
        task -> {
          throw new RejectedExecutionException("full");
        };
    plant(Tree.builder(node(blocking(() -> SUCCESS))).executor(full));
    tickThrows("A", "full");
    tree.close();
    called("<A -A A>");
  }

  @Test
  void aBlockingCallNeverOverlapsItsOwnNextRun() throws InterruptedException {
    plant(node(stubborn()));
    ticks("<A: RUNNING");
    entered.acquire();
    assertThat(worker.isDaemon()).isTrue();
    halts("-A A>");
    ticks(": RUNNING", ": RUNNING");
    assertThat(tree.explain().toString()).contains("waits for the halted call");
    halts("");
    ticks(": RUNNING");
    letReturn();
    ticks("returned,interrupted=true <A: RUNNING");
    entered.acquire();
    letReturn();
    ticks("returned,interrupted=false A>: SUCCESS");
  }

  @Test
  void onlyALongRivalWaitsForAHaltedCallToReturn() throws InterruptedException {
    Node instantRival = node(method("Brake", "S").claims("stop()").is(Feature.INSTANT));
    Node stranger = node(method("Beep", "S").claims("mute()"));
    Node rival = node(method("B", "R").claims("stop()"));
    plant(
        reactiveFallback(
            sequence(check("C", "FS"), instantRival, stranger, rival),
            node(stubborn().claims("stop()"))));
    ticks("C? <A: RUNNING");
    entered.acquire();
    ticks("C? -A A> <Brake Brake> <Beep Beep>: RUNNING", ": RUNNING");
    letReturn();
    ticks("returned,interrupted=true <B: RUNNING");
  }

  @Test
  void aHaltsInterruptDoesNotReachThePoolsNextTask() throws InterruptedException {
    plant(
        Tree.builder(node(stubborn()))
            .executor(task -> new Thread(() -> runAndNote(task)).start()));
    ticks("<A: RUNNING");
    entered.acquire();
    halts("-A A>");
    letReturn();
    called("returned,interrupted=true next,interrupted=false");
  }

  private void runAndNote(Runnable task) {
    task.run();
    log.add("next,interrupted=" + Thread.interrupted());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void closeWaitsForABlockingCallEvenWhenInterrupted(boolean pooled) throws InterruptedException {
    TreeBuilder builder = Tree.builder(node(stubborn()));
    plant(pooled ? builder.executor(task -> new Thread(task).start()) : builder);
    ticks("<A: RUNNING");
    entered.acquire();
    releaseOnceThisThreadWaits();
    Thread.currentThread().interrupt();
    tree.close();
    assertThat(Thread.interrupted()).isTrue();
    called("-A A> returned,interrupted=true");
    assertThat(pooled || !worker.isAlive()).isTrue();
  }

  @Test
  void closeWaitsForAnEarlierCallThatOneOnAnotherObjectDidNotWaitFor() throws InterruptedException {
    Node other = blocking(() -> SUCCESS).build().on(Target.of(new Object())).toNode();
    Node root = sequence(race(node(stubborn()), check("Done", "FS").retryForever()), other);
    plant(Tree.builder(root).executor(queued::add));
    ticks("<A Done?: RUNNING");
    new Thread(queued.remove()).start();
    entered.acquire();
    ticks("Done? -A A> <A: RUNNING");
    releaseOnceThisThreadWaits();
    tree.close();
    called("-A A> returned,interrupted=true");
  }

  /** Takes the five seconds that {@code close()} is willing to wait. */
  @Test
  void closeGivesUpOnACallThatNeverReturnsAndSaysSo() throws InterruptedException {
    plant(node(stubborn()).named("winch"));
    ticks("<A: RUNNING");
    entered.acquire();
    Logger logger = Logger.getLogger("dev.espalier");
    List<String> warnings = new ArrayList<>();
    logger.setFilter(entry -> !warnings.add(new SimpleFormatter().formatMessage(entry)));
    try {
      tree.close();
    } finally {
      logger.setFilter(null);
    }
    called("-A A>");
    letReturn();
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0)).startsWith("winch was halted 5 s ago and is still running");
  }

  private void releaseOnceThisThreadWaits() {
    Thread closer = Thread.currentThread();
    Runnable release =
        () -> {
          while (closer.getState() == Thread.State.RUNNABLE) {
            Thread.onSpinWait();
          }
          mayReturn.release();
        };
    new Thread(release).start();
  }
}
