package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;

/** Fails when its child fails, and is otherwise RUNNING. */
public record KeepRunning(Child child) implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    return child.tick(frame) == FAILURE ? FAILURE : RUNNING;
  }
}
