package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;

/** Once its child has finished, is skipped or repeats that result, until the tree is reset. */
public record RunOnce(Child child, InPort<Boolean> thenSkip, Variable<Status> result)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    Status earlier = result.get(frame);
    if (earlier != null) {
      return !thenSkip.isSet(frame) || thenSkip.getBoolean(frame) ? SKIPPED : earlier;
    }
    Status status = child.tick(frame);
    if (status == SUCCESS || status == FAILURE) {
      result.set(frame, status);
    }
    return status;
  }
}
