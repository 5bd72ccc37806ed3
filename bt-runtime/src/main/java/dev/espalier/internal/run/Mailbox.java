package dev.espalier.internal.run;

import dev.espalier.TreeClock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The part of a run that any thread may use: what has been asked of it, what has been posted to it,
 * and which thread is at work on it between ticks. Its monitor guards all of that.
 */
public final class Mailbox {
  /** Asks that the tick under way start no further action. It goes with another request. */
  public static final int CUT = 1;

  public static final int STOP = 2;
  public static final int HALT = 4;
  public static final int RESET = 8;
  public static final int REARM = 16;
  public static final int PAUSE = 32;
  public static final int RESUME = 64;
  public static final int CLOSE = 128;
  private static final int ERRAND = 256;

  /** The requests that have hooks to run, and so cannot wait for a tick that may not come. */
  private static final int PRESSING = STOP | HALT | PAUSE | CLOSE;

  private static final Straggler.Stop[] NO_STOPS = {};

  public final Notes notes = new Notes();
  private final Run run;
  private volatile boolean woken;

  /** Only the last value per key is kept, so a fast poster cannot fill the heap. */
  private final Map<Object, Keys.Value> posts = new LinkedHashMap<>();

  private @Nullable Queue<Runnable> errands;
  private volatile Straggler.Stop[] stops = NO_STOPS;
  private volatile int asked;
  private long askedAt;

  /** What has been carried out. Only the {@link #owner} changes these. */
  public volatile boolean stopped;

  public volatile boolean actionsPaused;
  public volatile boolean closed;

  /** Why the tree holds, if that is neither a bug nor a plain {@code requestStop()}. */
  public volatile @Nullable String stopReason;

  /** The thread that is carrying out requests. Only one is at a time. */
  public volatile @Nullable Thread owner;

  /** Whether the tick under way is stuck, and another thread has halted the tree in its place. */
  public volatile boolean tickAbandoned;

  /** Whether a thread has had to be replaced since the tree was last running. */
  public volatile boolean somethingHung;

  /** Whether the ticking thread has an interrupt from the watchdog, not from the user. */
  public boolean interruptedByUs;

  /** Whether the thread that ticks has yet to learn that another has closed the tree. */
  public volatile boolean closedBehindTicker;

  private volatile boolean everPaused;
  private volatile boolean paused;
  private volatile @Nullable Thread pacer;
  private long pausedSince;
  private long pausedNanos;

  Mailbox(Run run) {
    this.run = run;
  }

  synchronized void post(Keys.Value value) {
    posts.put(value.key().id(), value);
    signal();
  }

  synchronized List<Keys.Value> takePosts() {
    if (posts.isEmpty()) {
      return List.of();
    }
    List<Keys.Value> taken = peekPosts();
    posts.clear();
    return taken;
  }

  synchronized List<Keys.Value> peekPosts() {
    return List.copyOf(posts.values());
  }

  /** Leaves work for the next {@link #owner}. */
  public synchronized void leaveErrand(Runnable errand) {
    if (errands == null) {
      errands = new ArrayDeque<>(1);
    }
    errands.add(errand);
    ask(ERRAND);
  }

  /** Takes the oldest errand, and leaves the request standing until none is left. */
  public synchronized @Nullable Runnable takeErrand() {
    if (errands == null || !take(ERRAND)) {
      return null;
    }
    Runnable errand = errands.poll();
    if (!errands.isEmpty()) {
      asked = asked | ERRAND;
    }
    return errand;
  }

  /** Gives the halted actions that are stopping. A change makes a new array. */
  public Straggler.Stop[] stops() {
    return stops;
  }

  public synchronized void addStop(Straggler.Stop stop) {
    Straggler.Stop[] more = Arrays.copyOf(stops, stops.length + 1);
    more[stops.length] = stop;
    stops = more;
    signal();
  }

  public synchronized void removeStop(Straggler.Stop stop) {
    List<Straggler.Stop> rest = new ArrayList<>();
    Collections.addAll(rest, stops);
    rest.remove(stop);
    stops = rest.toArray(NO_STOPS);
    signal();
  }

  /** Says whether halts have left a stop or a clean-up. */
  public boolean isUnsettled() {
    return stops.length > 0 || !notes.cleanUps.isEmpty();
  }

  public synchronized void ask(int requests) {
    if (!isAsked(PRESSING)) {
      restartPatience();
    }
    // A stop outranks a reset that was asked for before it.
    asked = ((requests & STOP) == 0 ? asked : asked & ~REARM) | requests;
    signal();
    wake();
  }

  public boolean isAsked(int anyOf) {
    return (asked & anyOf) != 0;
  }

  public boolean hasRequests() {
    return asked != 0;
  }

  /** Says whether hooks have yet to run, or may be running. */
  public synchronized boolean isPressing() {
    return isAsked(PRESSING) || owner != null;
  }

  /** Takes a request, if there is one and this thread has not been replaced as the owner. */
  public boolean take(int request) {
    if (!isAsked(request)) {
      return false;
    }
    synchronized (this) {
      boolean mine = Thread.currentThread().equals(owner);
      asked = mine ? asked & ~request : asked;
      return mine;
    }
  }

  /** Clears the ticking thread's flag. Gives true if the interrupt was the user's, and not ours. */
  public synchronized boolean clearInterrupt(boolean thrown) {
    boolean users = (Thread.interrupted() || thrown) && !interruptedByUs;
    interruptedByUs = false;
    return users;
  }

  public synchronized long nanosSinceAsked() {
    return System.nanoTime() - askedAt;
  }

  public synchronized void restartPatience() {
    askedAt = System.nanoTime();
  }

  /** Sums all of this up in the two fields that a tick looks at. */
  public synchronized void signal() {
    run.cut = tickAbandoned ? Run.ABANDONED : isAsked(CUT) ? Run.CUT : 0;
    run.attention =
        asked != 0
            || owner != null
            || stopped
            || actionsPaused
            || closed
            || !posts.isEmpty()
            || isUnsettled();
  }

  /** Freezes the tree's time from this call on. Gives false if it was frozen already. */
  public synchronized boolean freezeTime() {
    if (paused) {
      return false;
    }
    everPaused = true;
    paused = true;
    pausedSince = run.settings.clock().nanoTime();
    return true;
  }

  /** Has the tree's time go on from that of a saved tree, whatever the clock says. */
  public synchronized void continueTime(long time, boolean frozen) {
    everPaused = true;
    paused = frozen;
    pausedSince = run.settings.clock().nanoTime();
    pausedNanos = pausedSince - time;
  }

  public synchronized boolean thawTime() {
    if (!paused) {
      return false;
    }
    paused = false;
    pausedNanos += run.settings.clock().nanoTime() - pausedSince;
    return true;
  }

  public boolean isPaused() {
    return paused;
  }

  long treeTime() {
    TreeClock clock = run.settings.clock();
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
      woken = true;
      LockSupport.unpark(waiting);
    }
  }

  /** Is for the pacer. A wake that comes between the two steps is answered by the same tick. */
  public boolean takeWake() {
    boolean was = woken;
    if (was) {
      woken = false;
    }
    return was;
  }

  /** Makes this thread the one that paces the run, unless there is one. */
  public synchronized boolean startPacing() {
    if (pacer != null) {
      return false;
    }
    pacer = Thread.currentThread();
    return true;
  }

  public void stopPacing() {
    pacer = null;
  }

  public boolean isPacedByAnotherThread() {
    Thread thread = pacer;
    return thread != null && !thread.equals(Thread.currentThread());
  }
}
