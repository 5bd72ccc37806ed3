package dev.espalier.xml.nodes;

import static dev.espalier.Status.RUNNING;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;

/** Starts its child only if a script is true, and otherwise gives a status of the file's choice. */
public record Precondition(Child child, Code.Runner test, InPort<Status> otherwise)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    return child.status(frame) == RUNNING || test.run(frame)
        ? child.tick(frame)
        : otherwise.get(frame);
  }
}
