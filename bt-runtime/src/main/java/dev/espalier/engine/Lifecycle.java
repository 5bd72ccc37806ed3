package dev.espalier.engine;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.RUNNING;

import dev.espalier.engine.Observer.Turn;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a run between ticks: halting, resetting, stopping, pausing and closing.
 *
 * <p>A request that comes from a node, a hook or a listener finds the run busy. It is noted in the
 * phase, and carried out before the outer call returns.
 */
public final class Lifecycle {
  static final short BUSY = 1;
  static final short TIMED = 2;
  private static final short HALT_ASKED = 4;
  private static final short RESET_ASKED = 8;
  private static final short CLOSE_ASKED = 16;
  static final short ASKED = HALT_ASKED | RESET_ASKED | CLOSE_ASKED;
  private static final short STOPPED = 32;
  private static final short PAUSED = 64;
  private static final short CLOSED = 128;

  private Lifecycle() {}

  public static void halt(Run run) {
    request(run, HALT_ASKED, "halt()");
  }

  public static void reset(Run run) {
    refuseIfClosed(run);
    request(run, RESET_ASKED, "reset()");
  }

  public static void close(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    if (mailbox != null && mailbox.isPacedByAnotherThread()) {
      mailbox.requestStop();
      Waiting.bounded(mailbox::awaitEndOfPacing);
    }
    request(run, CLOSE_ASKED, "close()");
  }

  public static boolean isStopped(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return is(run, STOPPED) || (mailbox != null && mailbox.isStopAsked());
  }

  public static boolean isPaused(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return mailbox != null && mailbox.isPaused();
  }

  static boolean isClosed(Run run) {
    return is(run, CLOSED);
  }

  /** Takes in the mail. Returns IDLE if the tick may go ahead, and else what it must answer. */
  static int beforeTick(Run run) {
    refuseTickIfUnfit(run);
    whileBusy(run, Lifecycle::deliverMail);
    if (is(run, STOPPED | CLOSED)) {
      return FAILURE;
    }
    return is(run, PAUSED) ? RUNNING : IDLE;
  }

  static void refuseTickIfUnfit(Run run) {
    refuseIfPacedElsewhere(run, "tick()");
    if (is(run, BUSY)) {
      throw new IllegalStateException(
          "this tree is already being ticked. Tick it from one thread at a time, and never from one of its own nodes, hooks or listeners.");
    }
    refuseIfClosed(run);
  }

  /** Does work that calls the user's code, under the same rules as a tick. */
  static void whileBusy(Run run, Consumer<Run> work) {
    if (is(run, BUSY)) {
      work.accept(run);
      return;
    }
    run.phase |= BUSY;
    try {
      work.accept(run);
    } catch (Throwable thrown) {
      throw crash(run, thrown);
    }
    leave(run);
  }

  /** Carries out what was asked for meanwhile, and ends the busy phase. */
  static void leave(Run run) {
    try {
      carryOutRequests(run);
    } catch (Throwable thrown) {
      throw crash(run, thrown);
    }
    clear(run, BUSY | TIMED);
  }

  /** Halts everything from another thread, where the ticking one will never go on. */
  public static void abandonTick(Run run, Throwable reason) {
    var unused = crash(run, reason);
  }

  /** Halts everything, whatever else throws, and holds the run. Returns what to throw. */
  static Fault crash(Run run, Throwable thrown) {
    Fault fault = Halting.haltEverything(run, Fault.of(thrown));
    run.phase |= STOPPED;
    run.notes().fault = fault;
    try {
      if (!is(run, CLOSED)) {
        run.observer.stopped(fault);
      }
    } catch (Throwable more) {
      Fault.join(fault, Fault.of(more));
    }
    // A reset that was asked for before the fault must not lift the hold that the fault earns.
    clear(run, HALT_ASKED | RESET_ASKED);
    try {
      carryOutRequests(run);
    } catch (Throwable more) {
      Fault.join(fault, Fault.of(more));
    }
    clear(run, BUSY | TIMED | ASKED);
    return fault;
  }

  private static void request(Run run, short what, String call) {
    refuseIfPacedElsewhere(run, call);
    if (!is(run, CLOSED)) {
      run.phase |= what;
      whileBusy(run, unused -> {});
    }
  }

  private static void carryOutRequests(Run run) {
    if (is(run, ASKED)) {
      haltRoot(run);
      if (is(run, RESET_ASKED)) {
        deliverMail(run);
        clear(run, STOPPED);
        Entries.clearWhatNodesKept(run);
        run.observer.turned(Turn.RESET);
      }
      if (is(run, CLOSE_ASKED)) {
        run.phase |= CLOSED;
        clear(run, ASKED);
        Waiting.forThreadsOf(run);
        run.observer.turned(Turn.CLOSED);
      }
      clear(run, ASKED);
    }
  }

  private static void haltRoot(Run run) {
    run.halt(0);
    run.forget(0);
  }

  private static void deliverMail(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    Mailbox.@Nullable Mail mail = mailbox == null ? null : mailbox.take();
    if (mail == null) {
      return;
    }
    try {
      actOn(run, mail);
    } finally {
      // A pause or a resume must outlive a hook or a listener that throws before its turn.
      clear(run, PAUSED);
      if (mail.stillPaused()) {
        run.phase |= PAUSED;
      }
    }
  }

  private static void actOn(Run run, Mailbox.Mail mail) {
    // Posts go in first, so that a hook that throws below cannot lose them.
    Entries.giveAll(run, mail.posts());
    if (mail.stop() && !is(run, STOPPED)) {
      run.phase |= STOPPED;
      haltRoot(run);
      run.observer.stopped(null);
    }
    if (mail.pauseAsked() && !is(run, PAUSED)) {
      run.phase |= PAUSED;
      Halting.pauseActions(run);
      run.observer.turned(Turn.PAUSED);
    }
    if (!mail.stillPaused() && is(run, PAUSED)) {
      clear(run, PAUSED);
      run.observer.turned(Turn.RESUMED);
    }
  }

  private static void refuseIfPacedElsewhere(Run run, String call) {
    Mailbox mailbox = run.mailboxIfAny();
    if (mailbox != null && mailbox.isPacedByAnotherThread()) {
      throw new IllegalStateException(
          call
              + " was called while another thread is in run(). From other threads, use requestStop(), pause() or post().");
    }
  }

  private static void refuseIfClosed(Run run) {
    if (is(run, CLOSED)) {
      throw new IllegalStateException("this tree is closed. Build a new one from its definition.");
    }
  }

  private static boolean is(Run run, int bits) {
    return (run.phase & bits) != 0;
  }

  private static void clear(Run run, int bits) {
    run.phase = (short) (run.phase & ~bits);
  }
}
