package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.PAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.trace.Trace;
import dev.espalier.ports.Hooks;
import org.jspecify.annotations.Nullable;

/**
 * The life of every action: prepare, start, poll, and then finish or be halted, exactly once.
 *
 * <p>The action is marked RUNNING before any of its code is called, so one that throws is found and
 * halted like any other.
 *
 * @param preparation reads the held inputs and takes the actuators
 */
public record ActionStep(
    int id,
    Work work,
    Hooks hooks,
    Preparation preparation,
    Failures failures,
    Stops stops,
    @Nullable Subject subject,
    boolean instant,
    boolean restartable,
    boolean exclusive)
    implements Subject.Holder, Step.Prepared {

  @Override
  public int tick(Run run) {
    try {
      return !instant && run.state[id] == RUNNING ? answered(run, work.poll(run)) : start(run);
    } catch (Throwable thrown) {
      return failOrRethrow(run, thrown);
    }
  }

  /** Does the tick of an action that is not under way. */
  public int start(Run run) throws Throwable {
    if (!instant && mustNotRestart(run.state[id])) {
      return run.failAfterPause(id);
    }
    prepare(run);
    run.state[id] = RUNNING;
    if (exclusive && run.sharesActuators && !Holders.takeOrWait(run, id)) {
      return RUNNING;
    }
    hooks.onStart(run);
    return answered(run, work.start(run));
  }

  /** Takes what the work gave, and ends the action unless that is RUNNING. */
  public int answered(Run run, int status) throws Throwable {
    run.checkNotAbandonedIn(id);
    if (status != RUNNING && stops.onlyOnHalt()) {
      run.state[id] = (byte) status;
      stops.letGo(run);
    } else if (status != RUNNING) {
      if (exclusive && !instant) {
        run.ending = id;
      }
      run.state[id] = (byte) status;
      stops.finish(run);
    }
    return status;
  }

  private boolean mustNotRestart(int state) {
    return state == (RUNNING | PAUSED) && !restartable;
  }

  @Override
  public Step withoutPreparation() {
    return new ActionStep(
        id,
        work,
        hooks,
        Preparation.NOTHING,
        failures,
        stops,
        subject,
        instant,
        restartable,
        exclusive);
  }

  @Override
  public void prepareIfStarting(Run run) {
    if (run.state[id] != RUNNING && !mustNotRestart(run.state[id])) {
      prepare(run);
    }
  }

  /** A tick that has been abandoned must not touch the inputs that another thread's hooks read. */
  private void prepare(Run run) {
    run.checkNotAbandoned();
    preparation.apply(run);
    run.mayStart();
  }

  @Override
  public void halt(Run run) {
    stops.halt(run);
  }

  @Override
  public InPause inPause() {
    return InPause.IS_HALTED;
  }

  @Override
  public void finishHalt(Run run) {
    stops.end(run, null);
  }

  public int failOrRethrow(Run run, Throwable thrown) {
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
    Trace trace = run.listeners.traceFor(run);
    if (trace != null) {
      trace.failed(run.program.layout.sites[id].number, cause);
    }
    run.ending = id;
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
