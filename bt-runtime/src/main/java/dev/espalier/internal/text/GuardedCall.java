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
 * now, and yet can be left behind. It is never interrupted, which could close a robot's link.
 */
final class GuardedCall {
  /** Is long because a first call may have classes to load, on a small computer. */
  private static final long PATIENCE = Allowance.FULL;

  /** Patience runs out this much sooner with code that is blocked, or was late the last time. */
  private static final int HASTE = 10;

  /** A longer gap between two looks is a pause of the whole process, and not the code's fault. */
  private static final long LONGEST_GAP = MILLISECONDS.toNanos(20);

  /** Takes over a quarter of an hour to earn back. */
  private static final long FINE_FOR_FULL_HEAP = SECONDS.toNanos(10);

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

  /** Says whose code runs next, and so pays for the wait. It may not if nobody waits any more. */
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
      running.allowance.charge(FINE_FOR_FULL_HEAP);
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
      long looked = System.nanoTime();
      for (long patience = PATIENCE; patience > 0; ) {
        try {
          if (done.await(1, MILLISECONDS)) {
            running.allowance.answeredInTime();
            return true;
          }
        } catch (InterruptedException e) {
          interrupted = true;
        }
        long now = System.nanoTime();
        patience -= charge(Math.min(now - looked, LONGEST_GAP));
        looked = now;
      }
      return !abandon();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Charges a wait to the code that caused it, and gives the patience that it has used up. */
  private long charge(long waited) {
    Thread thread = helper;
    if (thread == null) {
      return waited;
    }
    Allowance allowance = running.allowance;
    allowance.charge(waited);
    boolean hopeful = thread.getState() == Thread.State.RUNNABLE && !allowance.wasLate();
    return hopeful ? waited : HASTE * waited;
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
