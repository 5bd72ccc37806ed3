package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.Frame;

/** A record, so that the JIT sees the child as a constant. */
record ChildHandle(int id, Step step) implements Child {
  @Override
  public Status tick(Frame frame) {
    return Codes.status(step.tick((Run) frame));
  }

  @Override
  public Status status(Frame frame) {
    return Codes.status(((Run) frame).statusOf(id));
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
