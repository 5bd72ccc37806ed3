package dev.espalier.internal.life;

import static dev.espalier.internal.run.Mailbox.CLOSE;
import static dev.espalier.internal.run.Mailbox.CUT;
import static dev.espalier.internal.run.Mailbox.HALT;
import static dev.espalier.internal.run.Mailbox.PAUSE;
import static dev.espalier.internal.run.Mailbox.REARM;
import static dev.espalier.internal.run.Mailbox.RESET;
import static dev.espalier.internal.run.Mailbox.RESUME;
import static dev.espalier.internal.run.Mailbox.STOP;

import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Reserve;

/**
 * Takes the user's calls of {@code halt()}, {@code requestStop()} and the like, and decides which
 * thread has {@link Lifecycle} carry them out.
 *
 * <ul>
 *   <li>From a node, hook or listener: this one, before the outer call returns.
 *   <li>From the ticking thread between ticks: this one, at once.
 *   <li>From any other: the ticking thread if it comes soon, and else the {@link Watchdog}'s.
 * </ul>
 */
public final class Requests {
  private Requests() {}

  public static void halt(Run run) {
    handOver(run, HALT, "halt()");
  }

  public static void reset(Run run) {
    lift(run, HALT | RESET | REARM, "reset()");
  }

  public static void rearm(Run run) {
    lift(run, REARM, "rearm()");
  }

  public static void stop(Run run) {
    Reserve.lend();
    send(run, STOP | CUT, false, false);
  }

  public static void pause(Run run) {
    Reserve.lend();
    if (run.mailbox().freezeTime()) {
      send(run, PAUSE, false, false);
    }
  }

  public static void resume(Run run) {
    if (run.mailbox().thawTime()) {
      send(run, RESUME, false, false);
    }
  }

  public static void close(Run run) {
    Reserve.lend();
    Mailbox mailbox = run.mailbox();
    if (Ownership.isInside(run) || Ownership.isThisThreads(run)) {
      send(run, CLOSE, true, true);
      return;
    }
    boolean paced = mailbox.isPacedByAnotherThread();
    mailbox.closedBehindTicker |= !mailbox.closed;
    send(run, CLOSE | CUT | (paced ? STOP : 0), true, !paced && !run.isBusy());
  }

  /** Stops a run for a reason of the engine's own, which {@code explain()} gives. */
  public static void stopBecause(Run run, String reason) {
    if (!run.mailbox().stopped) {
      run.mailbox().stopReason = reason;
    }
    stop(run);
  }

  private static void lift(Run run, int requests, String call) {
    Lifecycle.refuseIfClosed(run);
    if (run.mailbox().tickAbandoned && !Ownership.isInside(run)) {
      throw new IllegalStateException(
          call
              + " must wait for the tick that is stuck in this tree. Call it once that returns, or build a new tree.");
    }
    handOver(run, requests, call);
  }

  /** These calls are for the thread that has the tree, which may have got it from another. */
  private static void handOver(Run run, int requests, String call) {
    Reserve.lend();
    boolean inside = Ownership.isInside(run);
    if (!inside) {
      Lifecycle.refuseIfPacedElsewhere(run, call);
    }
    send(run, inside || (requests & HALT) == 0 ? requests : requests | CUT, true, true);
  }

  /**
   * Leaves a request, and sees to it.
   *
   * @param waits whether a thread that does not tick the run waits until it is carried out
   * @param takesOver whether such a thread carries it out itself, if it finds no tick under way
   */
  private static void send(Run run, int requests, boolean waits, boolean takesOver) {
    Mailbox mailbox = run.mailbox();
    if (!mailbox.closed) {
      mailbox.ask(requests);
    }
    boolean ours = Ownership.isThisThreads(run);
    if (Ownership.isInside(run) || (mailbox.closed && !mailbox.isPressing())) {
      Reserve.takeBack();
    } else if (run.notes().isWorkersThread() || !(waits || ours)) {
      Watchdog.watch(run);
    } else if ((ours || takesOver) && Ownership.tryEnter(run, Thread.currentThread())) {
      Lifecycle.carryOutAndLeave(run);
    } else {
      Watchdog.await(run);
    }
  }
}
