package dev.espalier.xml.nodes;

import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.xml.literal.BadValue;

/**
 * Nav2's: ticks its child as it starts and while the child runs, and otherwise only once a period
 * has passed since the child last succeeded. Meanwhile it is RUNNING.
 */
public record RateController(Child child, InPort<Double> hertz, LongVariable since)
    implements Behavior {
  private static final double NANOS_PER_SECOND = 1e9;

  public static double checked(double hertz) {
    if (!(hertz >= 0)) {
      throw new BadValue(hertz + " is not a rate");
    }
    return hertz;
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    if (starting) {
      since.set(frame, frame.nanoTime());
    } else if (child.status(frame) != RUNNING && !isDue(frame)) {
      return RUNNING;
    }
    Status status = child.tick(frame);
    if (status == SUCCESS) {
      since.set(frame, frame.nanoTime());
    }
    return status;
  }

  private boolean isDue(Frame frame) {
    double waited = (double) (frame.nanoTime() - since.get(frame));
    return waited >= NANOS_PER_SECOND / checked(hertz.getDouble(frame));
  }
}
