package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Decider;
import dev.espalier.ports.Frame;

/** A record, so that the JIT sees the child as a constant. */
record ChildHandle(int id, int index, Step step, Decider decider) implements Child {
  @Override
  public Status tick(Frame frame) {
    int status = step.tick((Run) frame);
    if (status == Codes.FAILURE) {
      decider.note((Run) frame, index);
    }
    return Codes.status(status);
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
