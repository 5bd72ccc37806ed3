package dev.espalier.internal.text;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.espalier.TreeClock;

/**
 * A time budget for one class's {@code toString}, for which ticks have to wait. It starts at a
 * quarter of a second, and refills by a hundredth of the time that passes.
 */
final class Allowance {
  static final long FULL = MILLISECONDS.toNanos(250);
  private static final int SHARE = 100;

  /**
   * Refunded for each call in time. It makes up for the waits that a busy machine causes now and
   * then, however quick the code.
   */
  private static final long REWARD = MICROSECONDS.toNanos(100);

  private final TreeClock clock;
  private long left = FULL;
  private long updated;
  private int callsStillOut;
  private boolean wasLate;

  Allowance(TreeClock clock) {
    this.clock = clock;
    updated = clock.nanoTime();
  }

  /** A call that never returns keeps its thread, so no second one is risked meanwhile. */
  synchronized boolean isSpent() {
    earn(0);
    return callsStillOut > 0 || left <= 0;
  }

  synchronized boolean wasLate() {
    return wasLate;
  }

  synchronized void charge(long nanos) {
    earn(-nanos);
  }

  synchronized void answeredInTime() {
    wasLate = false;
    earn(REWARD);
  }

  synchronized void abandoned() {
    wasLate = true;
    callsStillOut++;
  }

  synchronized void returnedLate() {
    callsStillOut--;
  }

  private void earn(long nanos) {
    long now = clock.nanoTime();
    left = Math.min(FULL, Math.min(FULL, left + (now - updated) / SHARE) + nanos);
    updated = now;
  }
}
