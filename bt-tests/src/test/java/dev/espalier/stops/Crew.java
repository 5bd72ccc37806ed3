package dev.espalier.stops;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Gives each task a thread that does not keep the JVM alive, and can wait for them all. */
final class Crew implements Executor {
  private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();

  @Override
  public void execute(Runnable task) {
    start(task);
  }

  Thread start(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    threads.add(thread);
    return thread;
  }

  void awaitAll() throws InterruptedException {
    for (Thread thread = threads.poll(); thread != null; thread = threads.poll()) {
      TimeUnit.SECONDS.timedJoin(thread, Signal.PATIENCE_SECONDS);
      if (thread.isAlive()) {
        AssertionError error = new AssertionError("a thread never ended");
        error.setStackTrace(thread.getStackTrace());
        throw error;
      }
    }
  }
}
