package dev.espalier.internal.life;

import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Work that any thread may ask for, and that must be done between two ticks. It is not a stop, so
 * no tick is ever interrupted for it.
 */
public final class Errand implements Runnable {
  private final Mailbox mailbox;
  private final Runnable work;

  // The mailbox's monitor guards these.
  private boolean awaited;
  private boolean done;
  private @Nullable Throwable failure;

  private Errand(Mailbox mailbox, Runnable work, boolean awaited) {
    this.mailbox = mailbox;
    this.work = work;
    this.awaited = awaited;
  }

  /**
   * Has the work done, and throws what it throws. From inside the tree, or if a tick outlasts the
   * stop limit, it is left for the end of that tick, and what it throws then is the tree's bug.
   *
   * @return false if it will never be done, as the tree is closed
   */
  public static boolean runBetweenTicks(Run run, Runnable work) {
    Mailbox mailbox = run.mailbox();
    if (mailbox.closed) {
      return false;
    }
    boolean inside = Ownership.isInside(run);
    Errand errand = new Errand(mailbox, work, !inside);
    mailbox.leaveErrand(errand);
    return inside || errand.await(run);
  }

  private boolean await(Run run) {
    long start = System.nanoTime();
    // A tick that was just ending may have missed the request, and no other need ever come.
    do {
      if (Ownership.tryEnter(run, Thread.currentThread())) {
        Lifecycle.carryOutAndLeave(run);
      } else {
        Waiting.on(mailbox, Watchdog.POLL_NANOS, this::isOver);
      }
    } while (!isOver() && System.nanoTime() - start < run.settings.stopLimit());
    synchronized (mailbox) {
      awaited = false;
      if (failure instanceof Error error) {
        throw error;
      }
      if (failure instanceof RuntimeException exception) {
        throw exception;
      }
      return done || !mailbox.closed;
    }
  }

  private boolean isOver() {
    synchronized (mailbox) {
      return done || mailbox.closed;
    }
  }

  @Override
  public void run() {
    try {
      work.run();
    } catch (RuntimeException | Error thrown) {
      synchronized (mailbox) {
        if (!awaited) {
          throw thrown;
        }
        failure = thrown;
      }
    } finally {
      synchronized (mailbox) {
        done = true;
      }
    }
  }
}
