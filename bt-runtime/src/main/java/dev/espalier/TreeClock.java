package dev.espalier;

import java.util.concurrent.locks.LockSupport;

/**
 * Tells a tree the time, for all its timeouts and waits. It is the tree's only source of time. It
 * must never go backwards, though it may wrap. A thread that pauses or resumes the tree reads it
 * too.
 *
 * <pre>{@code
 * TreeClock doubleSpeed = () -> 2 * System.nanoTime();
 * Tree tree = Tree.builder(root).clock(doubleSpeed).build();
 * }</pre>
 */
@FunctionalInterface
public interface TreeClock {
  /** {@return the clock of {@link System#nanoTime}} */
  static TreeClock system() {
    return SystemClock.INSTANCE;
  }

  /** {@return nanoseconds since some fixed moment} */
  long nanoTime();

  /**
   * Lets time pass between two ticks of {@link Tree#run}. By default it parks the thread; a
   * simulated clock moves itself on instead. It may return early, and must when the thread is
   * unparked.
   */
  default void idle(long nanos) {
    LockSupport.parkNanos(nanos);
  }
}
