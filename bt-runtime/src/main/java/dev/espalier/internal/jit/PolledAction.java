package dev.espalier.internal.jit;

import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.action.ActionStep;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;

/**
 * A long action whose later ticks the JIT can inline. It finds the whole of {@link ActionStep} too
 * large for that, and then each layer of an action's work costs a call.
 *
 * @param start its first tick, compiled by itself
 */
record PolledAction(ActionStep action, Step start) implements Step {
  static Step of(Step step, Specialiser specialiser) {
    return step instanceof ActionStep action && !action.instant()
        ? new PolledAction(action, specialiser.apart(new Start(action)))
        : step;
  }

  @Override
  public int tick(Run run) {
    if (run.state[action.id()] != RUNNING) {
      return start.tick(run);
    }
    try {
      return action.answered(run, action.work().poll(run));
    } catch (Throwable thrown) {
      return action.failOrRethrow(run, thrown);
    }
  }

  private record Start(ActionStep action) implements Step {
    @Override
    public int tick(Run run) {
      try {
        return action.start(run);
      } catch (Throwable thrown) {
        return action.failOrRethrow(run, thrown);
      }
    }
  }
}
