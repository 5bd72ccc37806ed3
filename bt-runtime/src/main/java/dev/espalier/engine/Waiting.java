package dev.espalier.engine;

import java.lang.System.Logger.Level;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The only waits that the engine makes outside a paced loop: for threads that it has told to end.
 */
final class Waiting {
  private static final long LIMIT_SECONDS = 5;

  /** A wait that ends at a moment of the system's clock. */
  interface Wait {
    void until(long deadline) throws InterruptedException;
  }

  private Waiting() {}

  /** Waits as long as {@code close()} may. */
  static void bounded(Wait wait) {
    atMost(TimeUnit.SECONDS.toNanos(LIMIT_SECONDS), wait);
  }

  /** An interrupt often is what led here, so it is kept but does not end the wait. */
  static void atMost(long nanos, Wait wait) {
    long deadline = System.nanoTime() + nanos;
    boolean interrupted = false;
    while (true) {
      try {
        wait.until(deadline);
        break;
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  static void forThreadsOf(Run run) {
    Notes notes = run.notesIfAny();
    List<Worker<?>> workers = notes == null ? List.of() : notes.workers;
    Thread specialiser = run.program.warmUp.worker();
    if (workers.isEmpty() && (specialiser == null || !specialiser.isAlive())) {
      return;
    }
    bounded(
        deadline -> {
          for (Worker<?> worker : workers) {
            worker.await(deadline);
          }
          if (specialiser != null) {
            TimeUnit.NANOSECONDS.timedJoin(specialiser, deadline - System.nanoTime());
          }
        });
    for (Worker<?> worker : workers) {
      if (!worker.hasReturned()) {
        System.getLogger("dev.espalier")
            .log(
                Level.WARNING,
                "{0} was interrupted {1} s ago and is still running. A blocking action must return when it is interrupted or when its halt hook runs.",
                worker.name(),
                LIMIT_SECONDS);
      }
    }
  }
}
