package dev.espalier.engine;

import static dev.espalier.engine.Codes.RUNNING;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One call of a blocking method, on another thread. It holds its actuators until it returns. */
public final class Worker<R> implements Job {
  /** The call, with its arguments already read on the ticking thread. */
  @FunctionalInterface
  public interface Call<R> {
    @Nullable R call() throws Throwable;
  }

  /** Ample for a call that heeds its interrupt, and one period of a usual robot loop. */
  private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  private final String name;
  private final boolean drivesActuator;
  private final List<Subject.Hold> holds;
  private final Call<R> call;
  private final Finisher<R> finisher;
  private volatile @Nullable Outcome<R> outcome;
  private @Nullable Thread ownThread;
  private @Nullable Thread calling;
  private boolean cancelled;

  public Worker(Run run, int id, Call<R> call, Finisher<R> finisher) {
    Plan plan = run.program.layout.sites[id].plan;
    this.name = plan.name();
    this.drivesActuator = !plan.claims().isEmpty();
    this.holds = subject(run, id).holdsWithOwnMethod(run);
    this.call = call;
    this.finisher = finisher;
  }

  /** Says whether a halted call that has not yet returned stands in the way of this action. */
  static boolean anyHoldsWhatIsNeededBy(Run run, int id) {
    List<Worker<?>> workers = run.notes().workers;
    for (int i = 0; i < workers.size(); i++) {
      Worker<?> worker = workers.get(i);
      if (worker.isStraggling()
          && !Collections.disjoint(worker.holds, subject(run, id).holdsWithOwnMethod(run))) {
        return true;
      }
    }
    return false;
  }

  private static Subject subject(Run run, int id) {
    return Objects.requireNonNull(run.program.subjects[id]);
  }

  @Override
  public int start(Run run) {
    List<Worker<?>> workers = run.notes().workers;
    workers.removeIf(Worker::isGone);
    workers.add(this);
    Executor executor = run.settings.executor();
    if (executor != null) {
      executor.execute(() -> work(run));
    } else {
      ownThread = new Thread(() -> work(run), "espalier-" + name);
      ownThread.setDaemon(true);
      ownThread.start();
    }
    // However quick the call, its result is an input of a later tick.
    return RUNNING;
  }

  private void work(Run run) {
    synchronized (this) {
      if (cancelled) {
        return;
      }
      calling = Thread.currentThread();
    }
    Outcome<R> ended;
    try {
      ended = new Outcome<>(call.call(), null);
    } catch (Throwable thrown) {
      ended = new Outcome<>(null, thrown);
    }
    synchronized (this) {
      calling = null;
      if (cancelled) {
        // Our interrupt must not reach the pool's next task.
        Thread.interrupted();
      }
      outcome = ended;
      notifyAll();
    }
    run.wake();
  }

  @Override
  public int poll(Run run) throws Throwable {
    Outcome<R> ended = outcome;
    return ended == null ? RUNNING : ended.deliver(run, finisher);
  }

  @Override
  public synchronized void cancel(Run run) {
    cancelled = true;
    if (calling != null) {
      calling.interrupt();
      if (drivesActuator) {
        // A command that the call is just about to give must come before the stop hook, not after.
        Waiting.atMost(GRACE_NANOS, this::awaitReturn);
      }
    }
  }

  String name() {
    return name;
  }

  synchronized boolean hasReturned() {
    return outcome != null || (cancelled && calling == null);
  }

  private synchronized boolean isStraggling() {
    return cancelled && calling != null;
  }

  private boolean isGone() {
    return hasReturned() && (ownThread == null || !ownThread.isAlive());
  }

  private synchronized void awaitReturn(long deadline) throws InterruptedException {
    while (!hasReturned() && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }

  void await(long deadline) throws InterruptedException {
    awaitReturn(deadline);
    if (ownThread != null) {
      TimeUnit.NANOSECONDS.timedJoin(ownThread, deadline - System.nanoTime());
    }
  }
}
