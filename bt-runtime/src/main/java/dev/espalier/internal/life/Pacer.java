package dev.espalier.internal.life;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.TreeClock;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Reserve;
import java.time.Duration;

/** Ticks a run on a fixed grid of times until it has finished and come to rest. */
public final class Pacer {
  private final Run run;
  private final Mailbox mailbox;
  private final TreeClock clock;
  private final long period;
  private long due;

  private Pacer(Run run, long period) {
    this.run = run;
    this.mailbox = run.mailbox();
    this.clock = run.settings.clock();
    this.period = period;
  }

  public static int run(Run run, long periodNanos) {
    Lifecycle.becomeTicker(run);
    if (!run.mailbox().startPacing()) {
      throw new IllegalStateException("another thread is already in run() on this tree");
    }
    try {
      Pacer pacer = new Pacer(run, periodNanos);
      int status;
      try {
        status = pacer.loop();
      } catch (Fault bug) {
        throw pacer.settleDespite(bug);
      }
      pacer.settle();
      return status;
    } catch (Fault alreadyHalted) {
      throw alreadyHalted;
    } catch (Throwable fromTheClock) {
      Reserve.lend();
      return Lifecycle.afterThrow(run, fromTheClock);
    } finally {
      run.mailbox().stopPacing();
    }
  }

  private int loop() {
    due = now() + period;
    while (!Lifecycle.isClosed(run)) {
      mailbox.takeWake();
      int status = Ticker.tick(run);
      if (status != RUNNING) {
        return status;
      }
      if (!Lifecycle.isClosed(run)) {
        awaitNextTick();
      }
    }
    return FAILURE;
  }

  /** Goes on until what was halted has stopped and cleaned up. An interrupt cuts only clean-ups. */
  private void settle() {
    boolean interrupted = false;
    try {
      while (Settling.isUnderWay(run)) {
        interrupted |= CleanUps.of(run).isEmpty() && Thread.interrupted();
        awaitNextTick();
        if (!Lifecycle.isClosed(run)) {
          Settling.tick(run);
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private Fault settleDespite(Fault bug) {
    try {
      settle();
      return bug;
    } catch (Fault more) {
      return settleDespite(Fault.join(bug, more));
    }
  }

  private long now() {
    return clock.nanoTime();
  }

  private void awaitNextTick() {
    long late = now() - due;
    if (late > 0) {
      // Ticks that were missed are dropped, not made up in a burst.
      due += (late / period + 1) * period;
      Lifecycle.betweenTicks(
          run,
          overrun ->
              overrun.listeners.tell(
                  (listener, tree) -> listener.overran(tree, Duration.ofNanos(late))));
      return;
    }
    for (long left = -late; left > 0; left = due - now()) {
      if (mailbox.takeWake() || Thread.currentThread().isInterrupted()) {
        return;
      }
      clock.idle(left);
    }
    due += period;
  }
}
