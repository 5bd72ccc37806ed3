package dev.espalier.internal.nodes;

import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.InPort;
import java.time.Duration;

/** A node's duration, and the moment when it is up. */
public record Timer(int id, InPort<Duration> port, Deadline deadline) {
  static final Signature.Port PORT = new Signature.Port("duration", Duration.class, true, 0);
  private static final long LONGEST_SECONDS = Long.MAX_VALUE / 1_000_000_000L - 1;

  static Timer bind(Assembly assembly) {
    return new Timer(assembly.id(), assembly.input(PORT.name()), assembly.deadline());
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
      deadline.set(run, nanosOf(port.get(run)));
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  boolean isUp(Run run) {
    return deadline.hasPassed(run);
  }
}
