package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import dev.espalier.spi.Call;

/** A leaf that answers at once, and for which any exception is a bug: every condition. */
public record Question(int id, Call.Condition test) implements Step {

  @Override
  public int tick(Run run) {
    try {
      if (test.test(run)) {
        run.state[id] = SUCCESS;
        return SUCCESS;
      }
      run.state[id] = FAILURE;
      return FAILURE;
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }
}
