package dev.espalier.engine;

import static dev.espalier.engine.Codes.CAUSED;
import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.PAUSED;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.WAITING;

import dev.espalier.ports.Hooks;
import java.util.concurrent.CancellationException;

/**
 * The life of every action: prepare, start, poll, and then finish or be halted, exactly once.
 *
 * <p>The action is marked RUNNING before any of its code is called, so one that throws is found and
 * halted like any other. Only an {@link Instant} does without that.
 *
 * @param preparation reads the held inputs and takes the actuators
 * @param mayWait whether a halted blocking call could still hold what this action needs
 */
record ActionStep(
    int id,
    Work work,
    Hooks hooks,
    Preparation preparation,
    Failures failures,
    boolean instant,
    boolean restartable,
    boolean mayWait)
    implements Step.Haltable {
  static final String CUT_BY_PAUSE =
      "a pause cut this action short, and it is not marked restartable";

  @Override
  public int tick(Run run) {
    try {
      int status;
      int state = instant ? IDLE : run.state[id];
      if (state == RUNNING) {
        status = work.poll(run);
      } else if (mustNotRestart(state)) {
        return failAfterPause(run);
      } else {
        preparation.apply(run);
        if (mayWait && Worker.anyHoldsWhatIsNeededBy(run, id)) {
          run.state[id] = RUNNING | WAITING;
          return RUNNING;
        }
        run.state[id] = RUNNING;
        hooks.onStart(run);
        status = work.start(run);
      }
      if (status != RUNNING) {
        run.state[id] = (byte) status;
        hooks.onEnd(run);
      }
      return status;
    } catch (Throwable thrown) {
      return failOrRethrow(run, thrown);
    }
  }

  private boolean mustNotRestart(int state) {
    return state == (RUNNING | PAUSED) && !restartable;
  }

  /**
   * Gives the smallest step that does the same where no listener follows it. An action with a stop
   * hook, and so with a claim, stays whole: if it exits the JVM, only its mark gets it halted.
   */
  Step lean(Plan plan) {
    return instant && preparation instanceof Preparation.Nothing && plan.claims().isEmpty()
        ? new Instant(id, work, hooks, this)
        : this;
  }

  /**
   * An action that has no past and takes nothing. It is marked RUNNING only once it has thrown,
   * which halves its stores and lets the JIT inline twice as many of its kind into one method.
   */
  record Instant(int id, Work work, Hooks hooks, ActionStep whole) implements Step {
    @Override
    public int tick(Run run) {
      int status = RUNNING;
      try {
        hooks.onStart(run);
        status = run.settle(id, work.start(run));
        hooks.onEnd(run);
        return status;
      } catch (Throwable thrown) {
        run.settle(id, status);
        return whole.failOrRethrow(run, thrown);
      }
    }
  }

  /** Gives the step that is left when a caller does the preparation with {@link Early}. */
  ActionStep unprepared() {
    return new ActionStep(
        id, work, hooks, new Preparation.Nothing(), failures, instant, restartable, mayWait);
  }

  /** Prepares an action ahead of its tick, if that tick will start it. */
  record Early(ActionStep action) implements Preparation {
    @Override
    public void apply(Run run) {
      int state = run.state[action.id];
      if (state != RUNNING && !action.mustNotRestart(state)) {
        action.preparation.apply(run);
      }
    }
  }

  @Override
  public void halt(Run run) {
    Fault fault = null;
    try {
      work.cancel(run);
    } catch (Throwable thrown) {
      fault = Fault.at(id, thrown);
    }
    try {
      hooks.onHalt(run);
    } catch (Throwable thrown) {
      fault = Fault.join(fault, Fault.at(id, thrown));
    }
    try {
      hooks.onEnd(run);
    } catch (Throwable thrown) {
      fault = Fault.join(fault, Fault.at(id, thrown));
    }
    Halting.throwIfAny(fault);
  }

  private int failOrRethrow(Run run, Throwable thrown) {
    if (run.state[id] != RUNNING || !failures.include(thrown)) {
      throw Fault.at(id, thrown);
    }
    fail(run, thrown);
    try {
      halt(run);
    } catch (Fault fault) {
      fault.addSuppressed(thrown);
      throw fault;
    } finally {
      if (thrown instanceof InterruptedException && !isBlocking(run)) {
        Thread.currentThread().interrupt();
      }
    }
    return FAILURE;
  }

  private boolean isBlocking(Run run) {
    return run.program.layout.sites[id].plan.has(Plan.Trait.BLOCKING);
  }

  private int failAfterPause(Run run) {
    fail(run, new CancellationException(CUT_BY_PAUSE));
    return FAILURE;
  }

  private void fail(Run run, Throwable cause) {
    run.notes().causes.put(id, cause);
    run.state[id] = FAILURE | CAUSED;
  }
}
