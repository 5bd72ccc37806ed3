package dev.espalier;

import dev.espalier.engine.Lifecycle;
import dev.espalier.engine.Run;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Stops a tree that is in {@link Tree#run} when the JVM exits, as at Ctrl+C. An exit runs no {@code
 * finally} block, so nothing else would call the hooks, and a motor outlives its process.
 */
final class ExitGuard {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final Set<ExitGuard> ACTIVE = ConcurrentHashMap.newKeySet();
  private static volatile boolean exiting;

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(ExitGuard::stopAll, "espalier-exit"));
    } catch (IllegalStateException alreadyExiting) {
      exiting = true;
    }
  }

  private final Run run;
  private final Thread ticking = Thread.currentThread();
  private final CountDownLatch released = new CountDownLatch(1);

  private ExitGuard(Run run) {
    this.run = run;
  }

  /** Guards the tree that this thread is about to run, until {@link #release}. */
  static ExitGuard over(Run run) {
    ExitGuard guard = new ExitGuard(run);
    ACTIVE.add(guard);
    if (exiting) {
      // The JVM may end at any moment, and would not wait for what this run starts.
      run.mailbox().requestStop();
    }
    return guard;
  }

  void release() {
    ACTIVE.remove(this);
    released.countDown();
  }

  private static void stopAll() {
    exiting = true;
    ACTIVE.forEach(ExitGuard::stop);
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    try {
      for (ExitGuard guard : ACTIVE) {
        guard.awaitRelease(deadline);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void stop() {
    run.mailbox().requestStop();
    if (isInExit()) {
      // On a thread of its own, since a hook may need a lock that the exiting node holds.
      new Thread(this::haltInPlaceOfTheTick, "espalier-exit-halt").start();
    }
  }

  private void haltInPlaceOfTheTick() {
    Lifecycle.abandonTick(run, new IllegalStateException("a node called System.exit"));
    release();
  }

  private void awaitRelease(long deadline) throws InterruptedException {
    if (!released.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
      // Not a logger, since logging shuts down at the same time.
      System.err.println(
          "A tree was not halted before the JVM exited: a tick on the thread '"
              + ticking.getName()
              + "' did not return.");
    }
  }

  /** A node that calls {@code System.exit} never returns, so its thread cannot halt the tree. */
  private boolean isInExit() {
    return Arrays.stream(ticking.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(Runtime.class.getName())
                    && frame.getMethodName().equals("exit"));
  }
}
