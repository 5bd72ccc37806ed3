package dev.espalier.internal.life;

import static dev.espalier.internal.run.Mailbox.CLOSE;
import static dev.espalier.internal.run.Mailbox.CUT;
import static dev.espalier.internal.run.Mailbox.HALT;
import static dev.espalier.internal.run.Mailbox.PAUSE;
import static dev.espalier.internal.run.Mailbox.REARM;
import static dev.espalier.internal.run.Mailbox.RESET;
import static dev.espalier.internal.run.Mailbox.RESUME;
import static dev.espalier.internal.run.Mailbox.STOP;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Reserve;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a run around its ticks: halting, resetting, stopping, pausing and closing.
 *
 * <p>All of it is done by the mailbox's owner, with its interrupt flag clear. It uses no lambda on
 * the way to a hook, since the first use of one needs memory that a full heap does not have.
 */
public final class Lifecycle {
  /** Listeners that answer each request with another must not keep the thread for ever. */
  private static final int MAX_ROUNDS = 8;

  private Lifecycle() {}

  public static boolean isStopped(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return mailbox != null && mailbox.stopped;
  }

  public static boolean isPaused(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return mailbox != null && mailbox.isPaused();
  }

  static boolean isClosed(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return mailbox != null && mailbox.closed;
  }

  /** Makes this thread the one that ticks the run, or refuses. */
  static void becomeTicker(Run run) {
    refuseIfPacedElsewhere(run, "tick()");
    if (run.isTicking() || Ownership.isInside(run)) {
      throw alreadyTicking();
    }
    refuseIfClosed(run);
    run.ticker = Thread.currentThread();
    if (run.presence == null) {

      Roster.enrol(run);
    }
  }

  /** Takes in the mail. Returns IDLE if the tick may go ahead, and else what it must answer. */
  static int beforeTick(Run run) {
    Mailbox mailbox = run.mailbox();
    if (Thread.currentThread().equals(mailbox.owner)) {
      run.endTick();
      throw alreadyTicking();
    }
    if (mailbox.closed) {
      run.endTick();
      // A loop cannot know that another thread closed its tree, so it is told once before it errs.
      if (!mailbox.closedBehindTicker) {
        refuseIfClosed(run);
      }
      mailbox.closedBehindTicker = false;
      return FAILURE;
    }
    return aroundTick(run, IDLE, null);
  }

  /** Does what was asked during a tick that has returned. Gives what that tick must answer. */
  static int afterTick(Run run, int status) {
    Mailbox mailbox = run.mailbox();
    synchronized (mailbox) {
      if (!mailbox.hasRequests()
          && mailbox.owner == null
          && !mailbox.tickAbandoned
          && !Thread.currentThread().isInterrupted()) {
        run.keepForExit(run.isBusy());
        return status;
      }
    }
    return aroundTick(run, status, null);
  }

  /** Halts all that a tick has left running. Throws unless it was only cut short. */
  static int afterThrow(Run run, Throwable thrown) {
    return aroundTick(run, RUNNING, Fault.of(thrown));
  }

  /**
   * Does the ticking thread's work outside the tree.
   *
   * @param status IDLE before a tick, and else what the tick gave
   * @param thrown what the tick threw instead
   */
  private static int aroundTick(Run run, int status, @Nullable Fault thrown) {
    if (!Ownership.enterAsTicker(run)) {
      return FAILURE;
    }
    Mailbox mailbox = run.mailbox();
    boolean cutShort = thrown != null && thrown.isCutShort();
    boolean interrupted = mailbox.clearInterrupt(thrown != null && thrown.isInterrupt());
    int answer = FAILURE;
    try {
      if (mailbox.tickAbandoned) {
        AbandonedTick.returned(run);
        carryOutRequests(run);
        return FAILURE;
      }
      if (thrown != null) {
        endTickEarly(run, thrown, cutShort);
      } else if (status == IDLE) {
        Keys.deliverPosts(run);
      }
      carryOutRequests(run);
      boolean ends = interrupted || (thrown != null && thrown.isInterruptElsewhere());
      if (ends && (status == IDLE || status == RUNNING)) {
        haltRoot(run);
        carryOutRequests(run);
      } else {
        if (ends && !CleanUps.of(run).isEmpty()) {
          haltRoot(run);
        }
        if (status == IDLE) {
          Settling.pollStops(run);
        }
        carryOutRequests(run);
        answer = answerOfTick(mailbox, status);
      }
      return answer;
    } catch (Throwable bug) {
      throw crash(run, bug);
    } finally {
      leave(run, answer == IDLE, interrupted);
    }
  }

  private static void endTickEarly(Run run, Fault thrown, boolean cutShort) {
    if (!cutShort) {
      throw thrown;
    }
    Halting.throwIfAny(Halting.haltEverything(run, null));
    run.listeners.tickEnded(FAILURE);
  }

  private static int answerOfTick(Mailbox mailbox, int status) {
    if (status != IDLE && status != RUNNING) {
      return status;
    }
    boolean replaced = !Thread.currentThread().equals(mailbox.owner);
    if (replaced
        || mailbox.stopped
        || (mailbox.closed && (status == IDLE || mailbox.closedBehindTicker))) {
      return FAILURE;
    }
    return mailbox.actionsPaused ? RUNNING : status;
  }

  /** Is for a thread that has just become the owner outside a tick. */
  static void carryOutAndLeave(Run run) {
    boolean interrupted = Thread.interrupted();
    try {
      carryOutRequests(run);
    } catch (Throwable bug) {
      throw crash(run, bug);
    } finally {
      leave(run, false, interrupted);
    }
  }

  /** Does the same on the watchdog's behalf, where there is no caller to throw to. */
  static void rescue(Run run, boolean inPlaceOfAnother) {
    try {
      if (inPlaceOfAnother) {
        Halting.throwIfAny(AbandonedTick.haltInItsPlace(run));
      }
      carryOutRequests(run);
    } catch (Throwable bug) {
      Fault fault = crash(run, bug);
      run.notes().leaveUnreported(fault);
      Log.warning("A tree was stopped, but one of its hooks or listeners threw.", fault.thrown());
    } finally {
      leave(run, false, false);
    }
  }

  /** Does work that calls the user's code between ticks, under the same rules as a tick. */
  public static void betweenTicks(Run run, Consumer<Run> work) {
    if (Ownership.isInside(run)) {
      work.accept(run);
    } else if (Ownership.enterAsTicker(run)) {
      try {
        work.accept(run);
        carryOutRequests(run);
      } catch (Throwable bug) {
        throw crash(run, bug);
      } finally {
        leave(run, false, false);
      }
    }
  }

  private static void leave(Run run, boolean toTick, boolean interrupted) {
    Ownership.leave(run, toTick);
    Reserve.takeBack();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Halts everything, whatever else throws, and holds the run. Returns what to throw. */
  private static Fault crash(Run run, Throwable thrown) {
    Reserve.lend();
    Mailbox mailbox = run.mailbox();
    Fault fault = Fault.of(thrown);
    Halting.haltEverything(run, fault);
    mailbox.notes.fault = fault;
    mailbox.stopped = true;
    try {
      if (!mailbox.closed) {
        run.listeners.stopped(fault);
      }
    } catch (Throwable more) {
      Fault.join(fault, Fault.of(more));
    }
    // A reset that was asked for before the fault must not lift the hold that the fault earns.
    mailbox.take(HALT | RESET | REARM);
    for (int round = 0; round < MAX_ROUNDS && mailbox.hasRequests(); round++) {
      try {
        carryOutOnce(run, mailbox);
      } catch (Throwable more) {
        Fault.join(fault, Fault.of(more));
      }
    }
    return fault;
  }

  private static void carryOutRequests(Run run) {
    Mailbox mailbox = run.mailbox();
    for (int round = 0; round < MAX_ROUNDS && mailbox.hasRequests(); round++) {
      carryOutOnce(run, mailbox);
    }
  }

  /** Takes each request only as its turn comes, so that a hook that throws loses none. */
  private static void carryOutOnce(Run run, Mailbox mailbox) {
    mailbox.take(mailbox.closed ? ~0 : CUT);
    if (mailbox.isAsked(STOP | RESET | PAUSE)) {
      Keys.deliverPosts(run);
    }
    if (mailbox.take(STOP) && !mailbox.stopped) {
      haltRoot(run);
      mailbox.stopped = true;
      run.listeners.stopped(null);
    }
    if (mailbox.take(HALT)) {
      if (mailbox.isAsked(RESET)) {
        haltRoot(run);
      } else {
        Halting.haltButCleanUp(run);
      }
    }
    if (mailbox.take(PAUSE) && !mailbox.actionsPaused) {
      mailbox.actionsPaused = true;
      Halting.pauseActions(run);
      run.listeners.paused();
    }
    if (mailbox.take(RESUME) && mailbox.actionsPaused && !mailbox.isPaused()) {
      mailbox.actionsPaused = false;
      run.listeners.resumed();
    }
    resetOrRearm(run, mailbox);
    // After the stops, which a slow errand must not hold up.
    for (Runnable errand = mailbox.takeErrand(); errand != null; errand = mailbox.takeErrand()) {
      errand.run();
    }
    if (mailbox.isAsked(CLOSE)) {
      haltRoot(run);
      if (mailbox.take(CLOSE)) {
        mailbox.closed = true;
        Fault fault = Settling.awaitStops(run);
        Waiting.forThreadsOf(run);
        run.listeners.closed();
        Halting.throwIfAny(fault);
      }
    }
  }

  private static void resetOrRearm(Run run, Mailbox mailbox) {
    boolean lifts = mailbox.take(REARM) && mailbox.stopped;
    boolean resets = mailbox.take(RESET);
    if (mailbox.stopped && (mailbox.tickAbandoned || Exit.holds(run))) {
      return;
    }
    if (lifts) {
      mailbox.stopped = false;
      mailbox.stopReason = null;
      mailbox.somethingHung = false;
      mailbox.notes.fault = null;
      Settling.forgiveFailedStops(run);
      Reserve.refill();
    }
    if (resets) {
      haltRoot(run);
      Keys.clearWhatNodesKept(run);
      run.listeners.reset();
      // A listener that resets in answer to this event has nothing more to ask for.
      mailbox.take(HALT | RESET | REARM);
    } else if (lifts) {
      run.listeners.rearmed();
    }
  }

  /** Leaves nothing moving, not even a clean-up. */
  static void haltRoot(Run run) {
    if (run.program.layout.hasCleanUps) {
      run.checkNotAbandoned();
      Halting.throwIfAny(Halting.haltEverything(run, null));
    } else {
      Halting.haltButCleanUp(run);
    }
  }

  static void refuseIfPacedElsewhere(Run run, String call) {
    Mailbox mailbox = run.mailboxIfAny();
    if (mailbox != null && mailbox.isPacedByAnotherThread()) {
      throw new IllegalStateException(
          call
              + " was called while another thread is in run(). From other threads, use requestStop(), pause() or post().");
    }
  }

  static void refuseIfClosed(Run run) {
    if (isClosed(run)) {
      throw new IllegalStateException("this tree is closed. Build a new one from its definition.");
    }
  }

  private static IllegalStateException alreadyTicking() {
    return new IllegalStateException(
        "this tree is already being ticked. Tick it from one thread at a time, and never from one of its own nodes, hooks or listeners.");
  }
}
