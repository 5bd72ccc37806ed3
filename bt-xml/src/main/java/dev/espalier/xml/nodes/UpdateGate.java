package dev.espalier.xml.nodes;

import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.xml.board.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Starts its child, or as a leaf succeeds, if an entry was written since this node last saw it so.
 *
 * @param otherwise the result if it was not
 */
public record UpdateGate(@Nullable Child child, Slot entry, Status otherwise, LongVariable seen)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    if (child == null || child.status(frame) != RUNNING) {
      long version = entry.version(frame);
      if (version == 0 || version == seen.get(frame)) {
        return otherwise;
      }
      seen.set(frame, version);
    }
    return child == null ? SUCCESS : child.tick(frame);
  }
}
