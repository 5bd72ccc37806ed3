package dev.espalier.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The part of a run that any thread may use: what has been asked of it, what has been posted to it,
 * and which thread is at work on it between ticks. Its monitor guards all of that.
 */
public final class Mailbox {
  /** Asks that the tick under way start no further action. It goes with another request. */
  static final int CUT = 1;

  static final int STOP = 2;
  static final int HALT = 4;
  static final int RESET = 8;
  static final int REARM = 16;
  static final int PAUSE = 32;
  static final int RESUME = 64;
  static final int CLOSE = 128;

  /** The requests that have hooks to run, and so cannot wait for a tick that may not come. */
  private static final int PRESSING = STOP | HALT | PAUSE | CLOSE;

  final Notes notes = new Notes();
  private final Run run;
  private final AtomicBoolean woken = new AtomicBoolean();

  /** Only the last value per key is kept, so a fast poster cannot fill the heap. */
  private final Map<Object, Entries.Value> posts = new LinkedHashMap<>();

  private volatile int asked;
  private long askedAt;

  /** What has been carried out. Only the {@link #owner} changes these. */
  volatile boolean stopped;

  volatile boolean actionsPaused;
  volatile boolean closed;

  /** Why the tree holds, if that is neither a bug nor a plain {@code requestStop()}. */
  volatile @Nullable String stopReason;

  /** The thread that is carrying out requests. {@link Ownership} has the rules. */
  volatile @Nullable Thread owner;

  /** Whether the tick under way is stuck, and another thread has halted the tree in its place. */
  volatile boolean tickAbandoned;

  /** Whether a thread has had to be replaced since the tree was last running. */
  volatile boolean somethingHung;

  /** Whether the ticking thread has an interrupt from the {@link Watchdog}, not from the user. */
  boolean interruptedByUs;

  /** Whether the thread that ticks has yet to learn that another has closed the tree. */
  volatile boolean closedBehindTicker;

  private volatile boolean everPaused;
  private volatile boolean paused;
  private volatile @Nullable Thread pacer;
  private long pausedSince;
  private long pausedNanos;

  Mailbox(Run run) {
    this.run = run;
  }

  synchronized void post(Entries.Value value) {
    posts.put(value.key().id(), value);
    signal();
  }

  synchronized List<Entries.Value> takePosts() {
    List<Entries.Value> taken = posts.isEmpty() ? List.of() : List.copyOf(posts.values());
    posts.clear();
    return taken;
  }

  synchronized void ask(int requests) {
    if (!isAsked(PRESSING)) {
      restartPatience();
    }
    // A stop outranks a reset that was asked for before it.
    asked = ((requests & STOP) == 0 ? asked : asked & ~REARM) | requests;
    signal();
    wake();
  }

  boolean isAsked(int anyOf) {
    return (asked & anyOf) != 0;
  }

  boolean hasRequests() {
    return asked != 0;
  }

  /** Says whether hooks have yet to run, or may be running. */
  synchronized boolean isPressing() {
    return isAsked(PRESSING) || owner != null;
  }

  /** Takes a request, if there is one and this thread has not been replaced as the owner. */
  boolean take(int request) {
    if (!isAsked(request)) {
      return false;
    }
    synchronized (this) {
      boolean mine = Thread.currentThread().equals(owner);
      asked = mine ? asked & ~request : asked;
      return mine;
    }
  }

  synchronized long nanosSinceAsked() {
    return System.nanoTime() - askedAt;
  }

  synchronized void restartPatience() {
    askedAt = System.nanoTime();
  }

  /** Sums all of this up in the two fields that a tick looks at. */
  synchronized void signal() {
    run.cut = tickAbandoned ? Run.ABANDONED : isAsked(CUT) ? Run.CUT : 0;
    run.attention =
        asked != 0 || owner != null || stopped || actionsPaused || closed || !posts.isEmpty();
  }

  /** Freezes the tree's time from this call on. Gives false if it was frozen already. */
  synchronized boolean freezeTime() {
    if (paused) {
      return false;
    }
    everPaused = true;
    paused = true;
    pausedSince = run.settings.clock().nanoTime();
    return true;
  }

  synchronized boolean thawTime() {
    if (!paused) {
      return false;
    }
    paused = false;
    pausedNanos += run.settings.clock().nanoTime() - pausedSince;
    return true;
  }

  boolean isPaused() {
    return paused;
  }

  long treeTime() {
    TimeSource clock = run.settings.clock();
    if (!everPaused) {
      return clock.nanoTime();
    }
    synchronized (this) {
      return (paused ? pausedSince : clock.nanoTime()) - pausedNanos;
    }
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

  /** Makes this thread the one that paces the run, unless there is one. */
  synchronized boolean startPacing() {
    if (pacer != null) {
      return false;
    }
    pacer = Thread.currentThread();
    return true;
  }

  void stopPacing() {
    pacer = null;
  }

  boolean isPacedByAnotherThread() {
    Thread thread = pacer;
    return thread != null && !thread.equals(Thread.currentThread());
  }
}
