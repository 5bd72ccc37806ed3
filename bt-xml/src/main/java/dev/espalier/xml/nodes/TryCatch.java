package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import java.util.List;

/**
 * Runs all children but the last as a sequence. If one fails, runs the last, and then fails. It may
 * also tick the last once when it is halted.
 */
public record TryCatch(List<Child> children, InPort<Boolean> catchOnHalt, LongVariable place)
    implements Behavior {
  public TryCatch {
    place = Loaders.asPlace(place);
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    int last = children.size() - 1;
    if (starting) {
      place.set(frame, 0);
    }
    for (int i = (int) place.get(frame); i < last; i = (int) place.get(frame)) {
      Status status = children.get(i).tick(frame);
      if (status == RUNNING) {
        return RUNNING;
      }
      if (status != FAILURE && i + 1 == last) {
        return Parallel.count(children, SKIPPED, frame) == last ? SKIPPED : SUCCESS;
      }
      place.set(frame, status == FAILURE ? last : i + 1);
    }
    return children.get(last).tick(frame) == RUNNING ? RUNNING : FAILURE;
  }

  @Override
  public void halt(Frame frame) {
    int last = children.size() - 1;
    if (place.get(frame) < last && catchOnHalt.isSet(frame) && catchOnHalt.getBoolean(frame)) {
      children.get(last).tick(frame);
    }
  }
}
