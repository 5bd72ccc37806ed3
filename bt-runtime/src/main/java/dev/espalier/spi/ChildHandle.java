package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import dev.espalier.ports.Frame;

/** A record, so that the JIT sees the child as a constant. */
record ChildHandle(int id, Step step) implements Child {
  @Override
  public Status tick(Frame frame) {
    return Bridge.status(step.tick((Run) frame));
  }

  @Override
  public Status status(Frame frame) {
    return Bridge.status(((Run) frame).statusOf(id));
  }

  @Override
  public void halt(Frame frame) {
    ((Run) frame).halt(id);
  }

  @Override
  public void reset(Frame frame) {
    ((Run) frame).dismiss(id);
  }
}
