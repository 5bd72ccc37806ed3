package dev.espalier.internal.text;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the user's code on another thread while the caller waits, so that it sees the value as it is
 * now, yet the caller can give up on it. It is never interrupted, which could close a robot's link.
 */
final class GuardedCall {
  /** The timeout. It is long because a first call may load classes, on a small computer. */
  private static final long TIMEOUT = Allowance.FULL;

  /** The timeout is this many times shorter for code that is blocked, or timed out last time. */
  private static final int TIMEOUT_DIVISOR = 10;

  /** A longer gap between two polls is a pause of the whole process, and not the code's fault. */
  private static final long LONGEST_GAP = MILLISECONDS.toNanos(20);

  /** Keeps a class that ran out of memory from being asked for over a quarter of an hour. */
  private static final long OUT_OF_MEMORY_PENALTY = SECONDS.toNanos(10);

  private static final Executor HELPERS = Executors.newCachedThreadPool(Helper::new);

  private static final class Helper extends Thread {
    Helper(Runnable work) {
      super(work, "espalier-describer");
      setDaemon(true);
    }
  }

  private final CountDownLatch done = new CountDownLatch(1);
  private volatile Profile running;
  private volatile @Nullable Thread helper;
  private volatile @Nullable Profile abandoned;
  private @Nullable Object result;
  private @Nullable Throwable thrown;

  GuardedCall(Profile first) {
    running = first;
  }

  /** Notes the class whose budget pays from here on. Returns false if the call has timed out. */
  boolean enter(Profile profile) {
    running = profile;
    return abandoned == null;
  }

  /** Gives the work's result or throws what it threw. Gives null if it took too long. */
  @SuppressWarnings("unchecked") // Only the work sets the result.
  <T> @Nullable T run(Supplier<? extends @Nullable T> work) throws Throwable {
    if (Thread.currentThread() instanceof Helper) {
      // A toString that describes itself through us would otherwise start threads without end.
      return work.get();
    }
    HELPERS.execute(() -> perform(work));
    if (!await()) {
      return null;
    }
    if (thrown != null) {
      throw thrown;
    }
    return (T) result;
  }

  private void perform(Supplier<? extends @Nullable Object> work) {
    helper = Thread.currentThread();
    try {
      result = work.get();
    } catch (OutOfMemoryError e) {
      running.allowance.charge(OUT_OF_MEMORY_PENALTY);
      thrown = e;
    } catch (Throwable e) {
      thrown = e;
    }
    synchronized (this) {
      done.countDown();
      Profile late = abandoned;
      if (late != null) {
        late.allowance.returnedLate();
      }
    }
  }

  private boolean await() {
    boolean interrupted = Thread.interrupted();
    try {
      long polled = System.nanoTime();
      for (long left = TIMEOUT; left > 0; ) {
        try {
          if (done.await(1, MILLISECONDS)) {
            running.allowance.answeredInTime();
            return true;
          }
        } catch (InterruptedException e) {
          interrupted = true;
        }
        long now = System.nanoTime();
        left -= charge(Math.min(now - polled, LONGEST_GAP));
        polled = now;
      }
      return !abandon();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Charges a wait to the code that caused it, and returns how much of the timeout it used. */
  private long charge(long waited) {
    Thread thread = helper;
    if (thread == null) {
      return waited;
    }
    Allowance allowance = running.allowance;
    allowance.charge(waited);
    boolean hopeful = thread.getState() == Thread.State.RUNNABLE && !allowance.wasLate();
    return hopeful ? waited : TIMEOUT_DIVISOR * waited;
  }

  private synchronized boolean abandon() {
    if (done.getCount() == 0) {
      return false;
    }
    Profile late = running;
    late.allowance.abandoned();
    abandoned = late;
    return true;
  }
}
