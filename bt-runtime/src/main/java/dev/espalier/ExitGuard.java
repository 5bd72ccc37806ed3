package dev.espalier;

import dev.espalier.engine.Lifecycle;
import dev.espalier.engine.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Stops a tree that is in {@link Tree#run} when the JVM exits, as at Ctrl+C. An exit runs no {@code
 * finally} block, so nothing else would call the hooks, and a motor outlives its process.
 */
final class ExitGuard {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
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
  private Thread halting = Thread.currentThread();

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
  }

  private static void stopAll() {
    exiting = true;
    List<ExitGuard> waitingFor = new ArrayList<>(ACTIVE);
    waitingFor.forEach(guard -> guard.run.mailbox().requestStop());
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (!waitingFor.isEmpty() && deadline - System.nanoTime() > 0) {
      // Asked again and again, since any hook that the stop calls may itself exit.
      waitingFor.forEach(ExitGuard::replaceAThreadThatExits);
      LockSupport.parkNanos(POLL_NANOS);
      waitingFor.retainAll(ACTIVE);
    }
    waitingFor.forEach(ExitGuard::reportNotHalted);
  }

  /** A node or hook that calls {@code System.exit} never returns, so its thread halts no more. */
  private void replaceAThreadThatExits() {
    // In this order, as a thread may also exit just after it has left the tree.
    if (isInExit(halting) && ACTIVE.contains(this)) {
      // Not the shutdown hook's thread, which must outlast a hook that blocks or exits.
      halting = new Thread(this::haltInPlaceOfTheTick, "espalier-exit-halt");
      halting.start();
    }
  }

  private void haltInPlaceOfTheTick() {
    Lifecycle.abandonTick(run, new IllegalStateException("a node called System.exit"));
    release();
  }

  private void reportNotHalted() {
    // Not a logger, since logging shuts down at the same time.
    System.err.println(
        "A tree was not halted before the JVM exited: a tick on the thread '"
            + halting.getName()
            + "' did not return.");
  }

  private static boolean isInExit(Thread thread) {
    return Arrays.stream(thread.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(Runtime.class.getName())
                    && frame.getMethodName().equals("exit"));
  }
}
