package dev.espalier.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** What other threads leave for a run, which takes it in between ticks. */
public final class Mailbox {
  private final TimeSource clock;
  private final AtomicBoolean woken = new AtomicBoolean();

  /** Only the last value per key is kept, so a fast poster cannot fill the heap. */
  private final Map<Object, Entries.Value> posts = new LinkedHashMap<>();

  private volatile boolean hasMail;
  private volatile boolean everPaused;
  private volatile boolean paused;
  private volatile @Nullable Thread pacer;
  private boolean stopAsked;
  private boolean pauseAsked;
  private long pausedSince;
  private long pausedNanos;

  /**
   * The requests since the last delivery.
   *
   * @param pauseAsked whether there was a pause, even one that is already over
   */
  record Mail(List<Entries.Value> posts, boolean stop, boolean pauseAsked, boolean stillPaused) {}

  Mailbox(TimeSource clock) {
    this.clock = clock;
  }

  synchronized void post(Entries.Value value) {
    posts.put(value.key().id(), value);
    hasMail = true;
  }

  public synchronized void requestStop() {
    stopAsked = true;
    announce();
  }

  /** Time stands still from this call, not from the tick that notices it. */
  public synchronized void pause() {
    if (!paused) {
      everPaused = true;
      paused = true;
      pauseAsked = true;
      pausedSince = clock.nanoTime();
      announce();
    }
  }

  public synchronized void resume() {
    if (paused) {
      paused = false;
      pausedNanos += clock.nanoTime() - pausedSince;
      announce();
    }
  }

  boolean isPaused() {
    return paused;
  }

  synchronized boolean isStopAsked() {
    return stopAsked;
  }

  private void announce() {
    hasMail = true;
    wake();
  }

  void wake() {
    // A loop that starts later ticks at once, so with no loop the costly write can be spared.
    Thread waiting = pacer;
    if (waiting != null) {
      woken.set(true);
      LockSupport.unpark(waiting);
    }
  }

  boolean takeWake() {
    return woken.getAndSet(false);
  }

  boolean needsAttention() {
    return hasMail || isPacedByAnotherThread();
  }

  @Nullable Mail take() {
    if (!hasMail) {
      return null;
    }
    synchronized (this) {
      Mail mail = new Mail(List.copyOf(posts.values()), stopAsked, pauseAsked, paused);
      posts.clear();
      stopAsked = false;
      pauseAsked = false;
      hasMail = false;
      return mail;
    }
  }

  long treeTime() {
    if (!everPaused) {
      return clock.nanoTime();
    }
    synchronized (this) {
      return (paused ? pausedSince : clock.nanoTime()) - pausedNanos;
    }
  }

  /** Makes this thread the one that paces the run, unless there is one. */
  synchronized boolean startPacing() {
    if (pacer != null) {
      return false;
    }
    pacer = Thread.currentThread();
    return true;
  }

  synchronized void stopPacing() {
    pacer = null;
    notifyAll();
  }

  boolean isPacedByAnotherThread() {
    Thread thread = pacer;
    return thread != null && !thread.equals(Thread.currentThread());
  }

  /** Waits for the pacing thread to leave, until a moment of the system's clock. */
  synchronized void awaitEndOfPacing(long deadline) throws InterruptedException {
    while (pacer != null && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }
}
