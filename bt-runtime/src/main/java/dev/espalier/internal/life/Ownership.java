package dev.espalier.internal.life;

import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time work on a run: its ticker during a tick, and between ticks the
 * mailbox's owner.
 *
 * <p>A lock would add half to the time of a small tick, so the ticker takes none. It stores that it
 * is ticking, then reads {@link Run#attention}. Any other thread sets that flag, then reads whether
 * a tick is under way. One of the two must see the other, provided that the ticker's store is not
 * still on its way to memory, and {@link #synchroniseWith} rules that out at the other's expense.
 */
public final class Ownership {
  private Ownership() {}

  /** Says whether this thread is in one of the run's own nodes, hooks or listeners. */
  public static boolean isInside(Run run) {
    Thread me = Thread.currentThread();
    Mailbox mailbox = run.mailboxIfAny();
    return (me.equals(run.ticker) && run.isTicking())
        || (mailbox != null && me.equals(mailbox.owner));
  }

  /** Says whether no other thread is expected to tick the run. */
  public static boolean isThisThreads(Run run) {
    Thread ticker = run.ticker;
    return ticker == null || ticker.equals(Thread.currentThread()) || !ticker.isAlive();
  }

  /** Gives the thread that is at work on the run, not counting a tick that has been abandoned. */
  static @Nullable Thread occupant(Run run) {
    Mailbox mailbox = run.mailbox();
    synchronized (mailbox) {
      return mailbox.owner == null && run.isTicking() && !mailbox.tickAbandoned
          ? run.ticker
          : mailbox.owner;
    }
  }

  /** Makes a thread the owner, unless the run is occupied. The caller has made a request first. */
  static boolean tryEnter(Run run, Thread thread) {
    if (occupant(run) != null) {
      return false;
    }
    synchroniseWith(run.ticker);
    Mailbox mailbox = run.mailbox();
    synchronized (mailbox) {
      if (occupant(run) != null) {
        return false;
      }
      mailbox.owner = thread;
      mailbox.signal();
      return true;
    }
  }

  /**
   * Ends this thread's tick, if any, and makes it the owner once another has finished. Gives false
   * if that takes longer than the stop limit.
   */
  static boolean enterAsTicker(Run run) {
    Mailbox mailbox = run.mailbox();
    synchronized (mailbox) {
      run.endTick();
      long end = System.nanoTime() + run.settings.stopLimit();
      while (mailbox.owner != null) {
        if (!Waiting.once(mailbox, end)) {
          return false;
        }
      }
      mailbox.owner = Thread.currentThread();
      mailbox.signal();
      return true;
    }
  }

  /** Gives up the run, or if {@code toTick} goes straight on into a tick. */
  static void leave(Run run, boolean toTick) {
    Mailbox mailbox = run.mailbox();
    synchronized (mailbox) {
      if (Thread.currentThread().equals(mailbox.owner)) {
        run.keepForExit(mailbox.actionsPaused ? mailbox.stops().length > 0 : run.isBusy());
        mailbox.owner = null;
        mailbox.signal();
        mailbox.notifyAll();
      }
      if (toTick) {
        run.beginTick();
      }
    }
  }

  /**
   * Makes all that a thread has stored visible here, and all that was stored here visible to it. To
   * read a thread's stack, the JVM must stop it at a safepoint, which has that effect.
   */
  static void synchroniseWith(@Nullable Thread thread) {
    if (thread != null
        && !thread.equals(Thread.currentThread())
        && thread.isAlive()
        && !Exit.isKnownToBeExiting(thread)) {
      var unused = thread.getStackTrace();
    }
  }
}
