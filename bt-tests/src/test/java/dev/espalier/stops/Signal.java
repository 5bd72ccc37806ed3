package dev.espalier.stops;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

/** Something that happens once, and that other threads wait for. */
final class Signal {
  /** Only ends a test that has failed. It is well short of {@link Robot#STOP_LIMIT}. */
  static final long PATIENCE_SECONDS = 20;

  private final String meaning;
  private final CountDownLatch latch = new CountDownLatch(1);

  Signal(String meaning) {
    this.meaning = meaning;
  }

  void give() {
    latch.countDown();
  }

  boolean isGiven() {
    return latch.getCount() == 0;
  }

  void await() throws InterruptedException {
    if (!latch.await(PATIENCE_SECONDS, SECONDS)) {
      throw new AssertionError("waited in vain until " + meaning);
    }
  }

  /** Waits through any interrupt, and keeps it. */
  void awaitDeafly() {
    boolean interrupted = false;
    while (!isGiven()) {
      try {
        await();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  static void awaitInterrupt() throws InterruptedException {
    new Semaphore(0).acquire();
  }
}
