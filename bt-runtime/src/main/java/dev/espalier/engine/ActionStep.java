package dev.espalier.engine;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.PAUSED;
import static dev.espalier.engine.Codes.RUNNING;

import dev.espalier.ports.Hooks;

/**
 * The life of every action: prepare, start, poll, and then finish or be halted, exactly once.
 *
 * <p>The action is marked RUNNING before any of its code is called, so one that throws is found and
 * halted like any other. Only an {@link Instant} does without that.
 *
 * @param preparation reads the held inputs and takes the actuators
 */
record ActionStep(
    int id,
    Work work,
    Hooks hooks,
    Preparation preparation,
    Failures failures,
    Stops stops,
    boolean instant,
    boolean restartable,
    boolean exclusive)
    implements Step.Haltable {

  @Override
  public int tick(Run run) {
    try {
      int status;
      int state = instant ? IDLE : run.state[id];
      if (state == RUNNING) {
        status = work.poll(run);
      } else if (mustNotRestart(state)) {
        return run.failAfterPause(id);
      } else {
        preparation.apply(run);
        run.mayStart();
        run.state[id] = RUNNING;
        if (exclusive && run.sharesActuators && !Holders.takeOrWait(run, id)) {
          return RUNNING;
        }
        hooks.onStart(run);
        status = work.start(run);
      }
      run.checkNotAbandonedIn(id);
      if (status != RUNNING) {
        run.state[id] = (byte) status;
        stops.finish(run);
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
   * hook stays whole: if it exits the JVM, only its mark gets it halted.
   */
  Step lean(Plan plan) {
    return instant && preparation instanceof Preparation.Nothing && !plan.hasStopHook()
        ? new Instant(id, work, hooks, this)
        : this;
  }

  /**
   * A one-tick action that needs no actuator and reads no input ahead. It is marked RUNNING only
   * once it has thrown, which halves its stores and lets the JIT inline twice as many of its kind
   * into one method.
   */
  record Instant(int id, Work work, Hooks hooks, ActionStep whole) implements Step {
    @Override
    public int tick(Run run) {
      run.mayStart();
      int status = RUNNING;
      try {
        hooks.onStart(run);
        status = run.settle(id, work.start(run));
        hooks.onEnd(run);
        run.checkNotAbandonedIn(id);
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
        id,
        work,
        hooks,
        new Preparation.Nothing(),
        failures,
        stops,
        instant,
        restartable,
        exclusive);
  }

  /** Prepares an action ahead of its tick, if that tick will start it. */
  record Early(ActionStep action) implements Preparation {
    @Override
    public void apply(Run run) {
      int state = run.state[action.id];
      if (state != RUNNING && !action.mustNotRestart(state)) {
        action.preparation.apply(run);
        run.mayStart();
      }
    }
  }

  @Override
  public void halt(Run run) {
    stops.halt(run);
  }

  @Override
  public InPause inPause() {
    return InPause.IS_HALTED;
  }

  private int failOrRethrow(Run run, Throwable thrown) {
    if (!(thrown instanceof Fault)) {
      run.checkNotAbandonedIn(id);
    }
    if (run.state[id] != RUNNING) {
      throw Fault.at(id, thrown);
    }
    Throwable cause;
    try {
      cause = failures.causeOfFailure(thrown);
    } catch (Throwable bug) {
      throw Fault.at(id, bug);
    }
    run.fail(id, cause);
    try {
      halt(run);
    } catch (Fault fault) {
      fault.addSuppressed(cause);
      throw fault;
    }
    return FAILURE;
  }
}
