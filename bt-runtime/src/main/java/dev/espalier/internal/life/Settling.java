package dev.espalier.internal.life;

import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.state.Fault;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sees to what halts have left behind: actions that are stopping, and clean-ups. */
public final class Settling {
  private Settling() {}

  /** Says whether a stop or a clean-up is still to be waited for. */
  static boolean isUnderWay(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return mailbox != null
        && !mailbox.closed
        && (!CleanUps.of(run).isEmpty() || isAnyStopping(mailbox));
  }

  private static boolean isAnyStopping(Mailbox mailbox) {
    for (Straggler.Stop stop : mailbox.stops()) {
      if (!stop.hasFailed()) {
        return true;
      }
    }
    return false;
  }

  /** Does a tick that leaves the root alone. Says whether all is over. */
  public static boolean tick(Run run) {
    Lifecycle.becomeTicker(run);
    if (!CleanUps.of(run).isEmpty()) {
      run.notes().settling = true;
      try {
        Ticker.tick(run);
      } finally {
        run.notes().settling = false;
      }
    } else if (run.mailboxIfAny() != null) {
      Lifecycle.betweenTicks(run, new Poll());
    }
    return !isUnderWay(run);
  }

  /** Is no lambda, which a loop would have to stop for at its first use. */
  record Poll() implements Consumer<Run> {
    @Override
    public void accept(Run run) {
      pollStops(run);
    }
  }

  static void pollStops(Run run) {
    Halting.throwIfAny(pollEach(run.mailbox(), /* late= */ false, null));
  }

  /** Polls every stop, whatever the others throw. Gives their faults, joined to an earlier one. */
  private static @Nullable Fault pollEach(Mailbox mailbox, boolean late, @Nullable Fault earlier) {
    Fault fault = earlier;
    for (Straggler.Stop stop : mailbox.stops()) {
      try {
        if (late) {
          stop.expire();
        }
        stop.poll();
      } catch (Fault failed) {
        fault = Fault.join(fault, failed);
      }
    }
    return fault;
  }

  /**
   * Waits for the stops of a run that no tick will poll again. Gives what went wrong, if anything.
   */
  static @Nullable Fault awaitStops(Run run) {
    Mailbox mailbox = run.mailbox();
    long start = System.nanoTime();
    Fault fault = null;
    while (mailbox.stops().length > 0) {
      // A clock that the program moves by hand stands still while this thread waits.
      boolean late = System.nanoTime() - start >= run.settings.stopLimit();
      fault = pollEach(mailbox, late, fault);
      forgiveFailedStops(run);
      if (Waiting.nanosLeftToEnd(run) <= 0) {
        for (Straggler.Stop stop : mailbox.stops()) {
          stop.letGo();
        }
      }
      if (mailbox.stops().length > 0) {
        run.settings.clock().idle(Watchdog.POLL_NANOS);
        // A simulated clock has not waited, and a future may be another thread's to complete.
        LockSupport.parkNanos(Watchdog.POLL_NANOS / 5);
      }
    }
    return fault;
  }

  /** Lets go of stops that were reported as bugs, or their actuators could never be used again. */
  static void forgiveFailedStops(Run run) {
    for (Straggler.Stop stop : run.mailbox().stops()) {
      if (stop.hasFailed()) {
        stop.letGo();
      }
    }
  }
}
