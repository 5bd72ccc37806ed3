package dev.espalier.internal.life;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.platform.Platform;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.text.Text;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine's waits outside a paced loop. Each has a limit. An interrupt often is what led to one,
 * so it is kept but does not end the wait.
 */
public final class Waiting {
  private static final long END_OF_OP_MODE_NANOS = 600_000_000;

  private Waiting() {}

  /**
   * Says how much longer a tree that is ending may wait for what it has halted, whatever its stop
   * limit. Only FTC's SDK sets such a bound. The stop hooks have run by then.
   */
  static long nanosLeftToEnd(Run run) {
    if (!Platform.IS_FTC) {
      return Long.MAX_VALUE;
    }
    Notes notes = run.notes();
    if (notes.endingSince == null) {
      notes.endingSince = System.nanoTime();
    }
    return END_OF_OP_MODE_NANOS - (System.nanoTime() - notes.endingSince);
  }

  public static Thread daemon(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Waits for something that is announced on a monitor. */
  public static void on(Object monitor, long nanos, BooleanSupplier done) {
    long end = System.nanoTime() + nanos;
    synchronized (monitor) {
      for (boolean inTime = true; inTime && !done.getAsBoolean(); ) {
        inTime = once(monitor, end);
      }
    }
  }

  /**
   * Waits for one announcement on a monitor that this thread holds. A tick loops over this, as it
   * must not be the first to use a lambda.
   *
   * @param end a value of {@link System#nanoTime}
   * @return false if that had passed already
   */
  public static boolean once(Object monitor, long end) {
    long left = end - System.nanoTime();
    boolean interrupted = Thread.interrupted();
    try {
      TimeUnit.NANOSECONDS.timedWait(monitor, left);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return left > 0;
  }

  /** A platform thread announces its end on its own monitor, as {@link Thread#join} says. */
  public static void forEndOf(@Nullable Thread thread, long nanos) {
    if (thread != null && thread.isAlive()) {
      on(thread, nanos, () -> !thread.isAlive());
    }
  }

  /** Waits for the threads that a run has told to end, so that none outlives it. */
  static void forThreadsOf(Run run) {
    long start = System.nanoTime();
    long limit = Math.min(run.settings.stopLimit(), nanosLeftToEnd(run));
    for (Straggler.Call worker : run.notes().workers) {
      if (!worker.await(limit - (System.nanoTime() - start))) {
        Log.warning(overdue(worker.site(), run), null);
      }
    }
    forEndOf(run.program.warmUp.worker(), limit - (System.nanoTime() - start));
  }

  public static String overdue(Site call, Run run) {
    long bound = run.notes().endingSince == null ? Long.MAX_VALUE : END_OF_OP_MODE_NANOS;
    return call.plan.name()
        + " was halted "
        + Text.duration(Duration.ofNanos(Math.min(run.settings.stopLimit(), bound)))
        + " ago and is still running. A blocking action must return when it is interrupted or when its halt hook runs.";
  }
}
