package dev.espalier.tools;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Gives each request a thread at once. The JDK's server reads and writes on that thread with no
 * time limit, so at the limit the oldest request is dropped: stalled clients cannot starve others.
 */
final class RequestThreads implements Executor {
  static final int MOST = 64;

  private final ExecutorService threads = Executors.newCachedThreadPool(RequestThreads::daemon);
  private final Set<Thread> oldestFirst = new LinkedHashSet<>();

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "espalier-viewer");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void execute(Runnable request) {
    threads.execute(
        () -> {
          enter();
          try {
            request.run();
          } finally {
            leave();
          }
        });
  }

  private synchronized void enter() {
    if (oldestFirst.size() == MOST) {
      Thread oldest = oldestFirst.iterator().next();
      oldestFirst.remove(oldest);
      // This closes the channel that the thread waits on.
      oldest.interrupt();
    }
    oldestFirst.add(Thread.currentThread());
  }

  private synchronized void leave() {
    oldestFirst.remove(Thread.currentThread());
  }

  boolean isClosed() {
    return threads.isShutdown();
  }

  void close() {
    threads.shutdownNow();
  }
}
