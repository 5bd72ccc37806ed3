package dev.espalier.internal.life;

import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.state.Reserve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Stops every tree when the JVM exits, as at Ctrl+C. An exit runs no {@code finally} block, so
 * nothing else would call the hooks, and a motor outlives its process.
 */
public final class Exit {
  static final String REASON = "the program is exiting";

  /** Threads that were seen in {@code System.exit}, from which none returns. */
  private static final Set<Thread> EXITING = ConcurrentHashMap.newKeySet();

  private static volatile boolean underWay;
  private static boolean over;

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Hook());
    } catch (IllegalStateException alreadyExiting) {
      underWay = true;
    }
  }

  private static final class Hook extends Thread {
    Hook() {
      super("espalier-exit");
    }

    @Override
    public void run() {
      stopAllTrees();
    }
  }

  private Exit() {}

  static boolean isUnderWay() {
    return underWay;
  }

  /** Says whether the run must stay stopped: the JVM would not wait for what it started now. */
  static boolean holds(Run run) {
    return underWay && run.settings.haltOnExit();
  }

  static void ask(Run run) {
    Mailbox mailbox = run.mailbox();
    if (!mailbox.closed) {
      if (!mailbox.stopped && !mailbox.isAsked(Mailbox.STOP)) {
        mailbox.stopReason = REASON;
      }
      mailbox.ask(Mailbox.STOP | Mailbox.CUT);
    }
  }

  /**
   * Returns once the trees' hooks have run, or their limits have passed. A shutdown hook that must
   * come after them may call this too.
   */
  public static synchronized void stopAllTrees() {
    if (over) {
      return;
    }
    Reserve.lendForGood();
    underWay = true;
    List<Run> runs = Roster.allRuns();
    runs.removeIf(run -> !run.settings.haltOnExit());
    runs.forEach(Exit::ask);
    Set<Thread> tickers = new HashSet<>();
    for (Run run : runs) {
      if (tickers.add(run.ticker)) {
        Ownership.synchroniseWith(run.ticker);
      }
    }
    runs.removeIf(run -> Ownership.occupant(run) == null && !run.isBusy() && !isHeldUp(run));
    long start = System.nanoTime();
    while (!runs.isEmpty()) {
      long waited = System.nanoTime() - start;
      tickers.removeIf(ticker -> ticker == null || !ticker.isAlive() || isExiting(ticker));
      List<Run> leftAlone = new ArrayList<>(runs);
      leftAlone.removeIf(
          run ->
              !run.mailbox().isPressing()
                  || (tickers.contains(run.ticker) && waited < Watchdog.graceOf(run)));
      Sweep.over(leftAlone);
      runs.removeIf(run -> (hasStopped(run) && !isHeldUp(run)) || givesUp(run, waited));
      LockSupport.parkNanos(runs.isEmpty() ? 0 : Watchdog.POLL_NANOS);
    }
    over = true;
  }

  private static boolean hasStopped(Run run) {
    return Ownership.occupant(run) == null ? !run.mailbox().isPressing() : Watchdog.check(run);
  }

  private static boolean isHeldUp(Run run) {
    return run.notes().workers.stream().anyMatch(Straggler::holdsUpExit)
        || Arrays.stream(run.mailbox().stops()).anyMatch(Straggler::holdsUpExit);
  }

  private static boolean givesUp(Run run, long waited) {
    if (waited <= run.settings.stopLimit()) {
      return false;
    }
    Log.warning(
        "A tree had not finished stopping when the JVM exited: a hook, a listener or a blocking action did not return.",
        null);
    return true;
  }

  static boolean isKnownToBeExiting(Thread thread) {
    return underWay && EXITING.contains(thread);
  }

  /** Says whether a thread is in {@code System.exit}, where it waits for the shutdown hooks. */
  static boolean isExiting(Thread thread) {
    if (underWay && !EXITING.contains(thread)) {
      for (StackTraceElement frame : thread.getStackTrace()) {
        if (frame.getClassName().equals(Runtime.class.getName())
            && frame.getMethodName().equals("exit")) {
          EXITING.add(thread);
        }
      }
    }
    return isKnownToBeExiting(thread);
  }
}
