package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Fault;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import dev.espalier.ports.Frame;

/** A leaf that answers at once, and for which any exception is a bug: every condition. */
public record Question(int id, Test test) implements Step {
  /** Gives the answer. */
  @FunctionalInterface
  public interface Test {
    boolean test(Frame frame) throws Throwable;
  }

  @Override
  public int tick(Run run) {
    try {
      return test.test(run) ? run.settle(id, SUCCESS) : run.settle(id, FAILURE);
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }
}
