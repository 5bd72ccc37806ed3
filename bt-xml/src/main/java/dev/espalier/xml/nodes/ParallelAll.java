package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import java.util.List;

/** Runs every child to its end, then fails if enough of them failed. */
public record ParallelAll(List<Child> children, InPort<Integer> maxFailures) implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    int fatal = Parallel.threshold(maxFailures.getInt(frame), children.size());
    for (int i = 0; i < children.size(); i++) {
      if (!Parallel.isDone(children.get(i), frame)) {
        children.get(i).tick(frame);
      }
    }
    if (Parallel.count(children, RUNNING, frame) > 0) {
      return RUNNING;
    }
    if (Parallel.count(children, SKIPPED, frame) == children.size()) {
      return SKIPPED;
    }
    return Parallel.count(children, FAILURE, frame) >= fatal ? FAILURE : SUCCESS;
  }
}
