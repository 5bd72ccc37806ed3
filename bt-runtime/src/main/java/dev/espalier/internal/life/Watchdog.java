package dev.espalier.internal.life;

import static dev.espalier.internal.run.Mailbox.CLOSE;
import static dev.espalier.internal.run.Mailbox.CUT;
import static dev.espalier.internal.run.Mailbox.HALT;
import static dev.espalier.internal.run.Mailbox.STOP;

import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Reserve;
import java.lang.ref.WeakReference;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Sees that another thread's request is carried out even if no tick takes it. After a grace it
 * interrupts a tick that is under way, and after another it has the hooks run on a new thread.
 */
final class Watchdog {
  static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  /** Two periods of a slow robot loop, and twice this is well within what FTC's SDK allows. */
  private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  /** A pause can end a stuck tick only by becoming a stop, so it gives a slow one more time. */
  private static final int GRACES_FOR_A_PAUSE = 4;

  /** One tree's hooks should not run beside the next one's, unless they are slow. */
  static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  private static final Set<Run> WATCHED = new LinkedHashSet<>();

  /** A thread that has just missed a grace, so that its other trees need not each wait one. */
  private record Absence(WeakReference<Thread> ticker, long noticedAt) {}

  private static volatile @Nullable Absence absence;
  private static boolean patrolling;

  private Watchdog() {}

  /** Watches the run in the background. The thread for that ends when it has nothing to watch. */
  static void watch(Run run) {
    if (!run.mailbox().isPressing()) {
      Reserve.takeBack();
      return;
    }
    synchronized (WATCHED) {
      WATCHED.add(run);
      if (!patrolling) {
        Waiting.daemon(Watchdog::patrol, "espalier-watchdog").start();
        patrolling = true;
      }
    }
  }

  /** Watches the run on this thread, up to the stop limit. Throws what its hooks threw. */
  static void await(Run run) {
    Mailbox mailbox = run.mailbox();
    long start = System.nanoTime();
    while (!check(run)) {
      if (System.nanoTime() - start > run.settings.stopLimit()) {
        Log.warning(
            "A tree has not finished stopping within its stop limit: a hook, a listener or a blocking action has not returned.",
            null);
        watch(run);
        break;
      }
      Waiting.on(mailbox, POLL_NANOS, () -> !mailbox.isPressing());
    }
    Reserve.takeBack();
    Halting.throwIfAny(mailbox.notes.takeUnreported());
  }

  private static void patrol() {
    while (true) {
      try {
        Reserve.lend();
        LockSupport.parkNanos(POLL_NANOS);
        List<Run> runs;
        synchronized (WATCHED) {
          WATCHED.removeIf(run -> !run.mailbox().isPressing());
          if (WATCHED.isEmpty()) {
            patrolling = false;
            Reserve.takeBack();
            return;
          }
          runs = List.copyOf(WATCHED);
        }
        runs.forEach(Watchdog::check);
      } catch (OutOfMemoryError full) {
        // Memory, or a thread, may be there to be had in the next round.
      }
    }
  }

  static long graceOf(Run run) {
    return Math.min(GRACE_NANOS, run.settings.stopLimit() / 4);
  }

  /** Takes the next step that is due, if any. Gives true once nothing is left to wait for. */
  static boolean check(Run run) {
    Mailbox mailbox = run.mailbox();
    if (!mailbox.isPressing()) {
      return true;
    }
    long grace = graceOf(run);
    Thread occupant = Ownership.occupant(run);
    if (occupant == null) {
      takeOverIfNoTickComes(run, grace);
    } else if (Exit.isExiting(occupant)) {
      abandon(run, occupant, Exit.REASON);
    } else {
      hurry(run, occupant, grace);
    }
    return !mailbox.isPressing();
  }

  private static void takeOverIfNoTickComes(Run run, long grace) {
    Thread ticker = run.ticker;
    Absence last = absence;
    if (ticker != null && ticker.isAlive() && !Exit.isExiting(ticker)) {
      boolean away =
          last != null
              && ticker.equals(last.ticker.get())
              && System.nanoTime() - last.noticedAt < grace
              && run.mailbox().isAsked(CLOSE);
      if (!away && run.mailbox().nanosSinceAsked() < grace) {
        return;
      }
      absence = new Absence(new WeakReference<>(ticker), System.nanoTime());
    }
    Thread rescuer = rescuer(run, false);
    if (Ownership.tryEnter(run, rescuer)) {
      start(run, rescuer);
    }
  }

  private static void hurry(Run run, Thread occupant, long grace) {
    Mailbox mailbox = run.mailbox();
    if (!isOverdue(run, grace)) {
      return;
    }
    boolean inChannel = isInChannel(occupant);
    String reason = "the thread '" + occupant.getName() + "' was stuck in it";
    synchronized (mailbox) {
      if (!occupant.equals(Ownership.occupant(run)) || !isOverdue(run, grace)) {
        return;
      }
      if (mailbox.owner == null && !run.inStopHook) {
        if (!mailbox.isAsked(STOP | HALT | CLOSE)) {
          mailbox.stopReason = "pause() found that " + reason;
          mailbox.ask(STOP | CUT);
          return;
        }
        if (!inChannel && interrupt(mailbox, occupant)) {
          mailbox.restartPatience();
          return;
        }
      }
    }
    abandon(run, occupant, reason);
  }

  private static boolean isOverdue(Run run, long grace) {
    Mailbox mailbox = run.mailbox();
    long waited = mailbox.nanosSinceAsked();
    if (mailbox.owner == null && !run.inStopHook) {
      return waited >= (mailbox.isAsked(STOP | HALT | CLOSE) ? 1 : GRACES_FOR_A_PAUSE) * grace;
    }
    // A stop hook is never interrupted, but one that hangs must not keep the others from running.
    // Where something has hung already, more hooks may be waiting for the same lock.
    return waited >= (mailbox.somethingHung ? grace : run.settings.stopLimit() / 2)
        && Halting.isAnyHookDue(run);
  }

  /**
   * Says whether an interrupt would close an NIO channel, which the hooks may need. Reading the
   * stack also makes what the thread has stored visible here.
   */
  private static boolean isInChannel(Thread thread) {
    for (StackTraceElement frame : thread.getStackTrace()) {
      if (frame.getClassName().startsWith("sun.nio.ch.")) {
        return true;
      }
    }
    return false;
  }

  /**
   * Interrupts a stuck tick, unless that has been tried. The caller holds the mailbox's monitor.
   */
  private static boolean interrupt(Mailbox mailbox, Thread ticker) {
    if (mailbox.interruptedByUs || ticker.isInterrupted()) {
      return false;
    }
    mailbox.interruptedByUs = true;
    ticker.interrupt();
    return true;
  }

  /** Puts a new thread in the place of one that does not come back. */
  private static void abandon(Run run, Thread stuck, String reason) {
    Mailbox mailbox = run.mailbox();
    Thread rescuer = rescuer(run, true);
    synchronized (mailbox) {
      if (!stuck.equals(Ownership.occupant(run))) {
        return;
      }
      mailbox.tickAbandoned |= mailbox.owner == null;
      mailbox.owner = rescuer;
      mailbox.somethingHung = true;
      if (!mailbox.stopped && mailbox.stopReason == null) {
        mailbox.stopReason = reason;
      }
      mailbox.ask(STOP);
    }
    Ownership.synchroniseWith(stuck);
    start(run, rescuer);
  }

  private static void start(Run run, Thread rescuer) {
    Mailbox mailbox = run.mailbox();
    mailbox.restartPatience();
    try {
      rescuer.start();
    } catch (OutOfMemoryError noThread) {
      // Hooks on this thread are better than none, though nobody is left to watch them.
      mailbox.owner = Thread.currentThread();
      rescue(run, mailbox.tickAbandoned);
    }
    Waiting.forEndOf(rescuer, TURN_NANOS);
  }

  static void rescue(Run run, boolean inPlaceOfAnother) {
    Lifecycle.rescue(run, inPlaceOfAnother);
    Mailbox mailbox = run.mailbox();
    Thread ticker = run.ticker;
    synchronized (mailbox) {
      if (mailbox.tickAbandoned
          && run.isTicking()
          && ticker != null
          && !Exit.isKnownToBeExiting(ticker)) {
        interrupt(mailbox, ticker);
      }
    }
  }

  private static Thread rescuer(Run run, boolean inPlaceOfAnother) {
    return Waiting.daemon(() -> rescue(run, inPlaceOfAnother), "espalier-stop");
  }
}
