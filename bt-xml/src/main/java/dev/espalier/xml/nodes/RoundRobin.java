package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import java.util.List;

/**
 * Nav2's: a fallback whose next run begins after the child that last succeeded. Unless it wraps
 * around, it fails once every child has had its turn, and only then begins at the first again.
 */
public record RoundRobin(
    List<Child> children, InPort<Boolean> wraps, LongVariable next, LongVariable tried)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    int size = children.size();
    if (starting) {
      tried.set(frame, 0);
    }
    while (tried.get(frame) < size && (next.get(frame) < size || wraps.getBoolean(frame))) {
      int index = (int) next.get(frame) % size;
      Status status = children.get(index).tick(frame);
      next.set(frame, status == RUNNING ? index : index + 1);
      if (status == RUNNING || status == SUCCESS) {
        return status;
      }
      tried.set(frame, tried.get(frame) + 1);
    }
    next.set(frame, 0);
    return Parallel.count(children, SKIPPED, frame) == size ? SKIPPED : FAILURE;
  }

  @Override
  public void halt(Frame frame) {
    next.set(frame, 0);
  }
}
