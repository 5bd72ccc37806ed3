package dev.espalier.nodes;

import dev.espalier.engine.Assembly;
import dev.espalier.engine.Fault;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.ports.InPort;
import java.time.Duration;

/** A node's duration, and the slot that holds the moment when it is up. */
public record Timer(int id, InPort<Duration> port, int slot) {
  private static final String PORT = "duration";
  private static final long LONGEST_SECONDS = Long.MAX_VALUE / 1_000_000_000L - 1;

  static Plan.Draft reading(Plan.Draft draft, Source<Duration> duration) {
    if (duration instanceof Source.Constant<Duration> constant) {
      nanosOf(constant.value());
    }
    return draft.reads(PORT, duration);
  }

  static Timer bind(Assembly assembly) {
    return new Timer(assembly.id(), assembly.input(PORT), assembly.slots().newNumber());
  }

  /** Converts a duration. One beyond a long's 292 years counts as that long. */
  public static long nanosOf(Duration duration) {
    if (duration.isNegative()) {
      throw new IllegalArgumentException(
          "a duration must not be negative, but this is " + duration);
    }
    return duration.toSeconds() > LONGEST_SECONDS ? Long.MAX_VALUE : duration.toNanos();
  }

  void start(Run run) {
    try {
      run.setNumber(slot, run.nanoTime() + nanosOf(port.get(run)));
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  /** Compares a difference, which stays right when the clock or the deadline wraps. */
  boolean isUp(Run run) {
    return run.nanoTime() - run.number(slot) >= 0;
  }
}
