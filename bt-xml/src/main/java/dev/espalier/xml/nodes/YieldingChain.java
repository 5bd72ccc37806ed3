package dev.espalier.xml.nodes;

import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;

import dev.espalier.Status;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.Setup;
import java.util.List;

/**
 * A sequence or fallback that yields after each child that passed in the tick in which it started.
 *
 * @param passes the status at which it goes on to the next child
 * @param keepsPlace whether it resumes at the same child after a failure or a halt
 */
public record YieldingChain(
    List<Child> children, Status passes, boolean keepsPlace, LongVariable place, LongVariable skips)
    implements Behavior {

  public static YieldingChain bind(Setup setup, Status passes, boolean keepsPlace) {
    return new YieldingChain(
        setup.children(),
        passes,
        keepsPlace,
        Loaders.asPlace(setup.longVariable()),
        setup.longVariable());
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    if (starting) {
      skips.set(frame, 0);
      place.set(frame, keepsPlace ? place.get(frame) : 0);
    }
    for (int i = (int) place.get(frame); i < children.size(); i++) {
      Child child = children.get(i);
      boolean fresh = child.status(frame) != RUNNING;
      Status status = child.tick(frame);
      if (status != passes && status != SKIPPED) {
        return status;
      }
      place.set(frame, i + 1L);
      if (status == SKIPPED) {
        skips.set(frame, skips.get(frame) + 1);
      } else if (fresh && i + 1 < children.size()) {
        frame.wake();
        return RUNNING;
      }
    }
    place.set(frame, 0);
    return skips.get(frame) == children.size() ? SKIPPED : passes;
  }
}
