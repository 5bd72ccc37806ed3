package dev.espalier.internal.life;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.TreeClock;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Reserve;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ticks a run on a fixed grid of times until it has finished or is ended, and is at rest. */
public final class Pacer {
  /** What the pacer does between ticks. A lambda would need time and memory at its first use. */
  private record Halt() implements Consumer<Run> {
    @Override
    public void accept(Run run) {
      Lifecycle.haltRoot(run);
    }
  }

  private record Overrun(long lateNanos) implements Consumer<Run> {
    @Override
    public void accept(Run run) {
      run.listeners.overran(lateNanos);
    }
  }

  private static final Consumer<Run> HALT = new Halt();

  static {
    Preload.classes(Overrun.class);
  }

  private final Run run;
  private final Mailbox mailbox;
  private final TreeClock clock;
  private final long period;
  private final BooleanSupplier keepGoing;
  private final Runnable eachTick;
  private long due;

  /** Whether the caller or an interrupt has ended the run, after which only stops are polled. */
  private boolean ended;

  /** What the caller's own code threw, which is unchecked. */
  private @Nullable Throwable fromCaller;

  private Pacer(Run run, long period, BooleanSupplier keepGoing, Runnable eachTick) {
    this.run = run;
    this.mailbox = run.mailbox();
    this.clock = run.settings.clock();
    this.period = period;
    this.keepGoing = keepGoing;
    this.eachTick = eachTick;
  }

  public static int run(Run run, long periodNanos, BooleanSupplier keepGoing, Runnable eachTick) {
    Pacer pacer = new Pacer(run, periodNanos, keepGoing, eachTick);
    try {
      int status = pacer.pace();
      pacer.rethrowCallers(null);
      return status;
    } catch (Fault fault) {
      pacer.rethrowCallers(fault);
      throw fault;
    }
  }

  private int pace() {
    Lifecycle.becomeTicker(run);
    if (!mailbox.startPacing()) {
      throw new IllegalStateException("another thread is already in run() on this tree");
    }
    try {
      int status;
      try {
        status = loop();
      } catch (Fault bug) {
        throw settleDespite(bug);
      }
      settle();
      return status;
    } catch (Fault alreadyHalted) {
      throw alreadyHalted;
    } catch (Throwable fromTheClock) {
      Reserve.lend();
      return Lifecycle.afterThrow(run, fromTheClock);
    } finally {
      mailbox.stopPacing();
    }
  }

  private int loop() {
    due = now() + period;
    mailbox.notes.endingSince = null;
    while (mayGoOn()) {
      mailbox.takeWake();
      int status = Ticker.tick(run);
      afterTick();
      if (status != RUNNING) {
        return status;
      }
      if (!ended && !Lifecycle.isClosed(run)) {
        awaitNextTick();
      }
    }
    haltEverything();
    return FAILURE;
  }

  /** Goes on until what was halted has stopped and cleaned up. An end cuts only clean-ups. */
  private void settle() {
    boolean interrupted = false;
    try {
      while (Settling.isUnderWay(run) && !(interrupted && Waiting.nanosLeftToEnd(run) <= 0)) {
        interrupted |= CleanUps.of(run).isEmpty() && Thread.interrupted();
        ended |= interrupted;
        if (!ended || CleanUps.of(run).isEmpty()) {
          awaitNextTick();
        }
        if (!mayGoOn() && !CleanUps.of(run).isEmpty()) {
          haltEverything();
        }
        if (!Lifecycle.isClosed(run)) {
          Settling.tick(run);
          afterTick();
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private boolean mayGoOn() {
    try {
      ended = ended || Lifecycle.isClosed(run) || !keepGoing.getAsBoolean();
    } catch (RuntimeException | Error thrown) {
      endWith(thrown);
    }
    return !ended && !Lifecycle.isClosed(run);
  }

  private void afterTick() {
    if (ended
        || Thread.currentThread().isInterrupted()
        || Lifecycle.isStopped(run)
        || Lifecycle.isClosed(run)) {
      return;
    }
    try {
      eachTick.run();
    } catch (RuntimeException | Error thrown) {
      endWith(thrown);
    }
  }

  private void endWith(Throwable thrown) {
    ended = true;
    fromCaller = thrown;
  }

  /** Halts clean-ups too. Hooks run with the interrupt flag clear. */
  private void haltEverything() {
    if (Lifecycle.isClosed(run)) {
      return;
    }
    boolean interrupted = Thread.interrupted();
    try {
      Reserve.lend();
      Lifecycle.betweenTicks(run, HALT);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void rethrowCallers(@Nullable Fault later) {
    if (fromCaller != null) {
      Throwable thrown = later == null ? fromCaller : later.attachTo(fromCaller);
      if (thrown instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) thrown;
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
      Lifecycle.betweenTicks(run, new Overrun(late));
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
