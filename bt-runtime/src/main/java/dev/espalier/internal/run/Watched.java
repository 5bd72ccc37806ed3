package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.PAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.NodeInfo.Role;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Reserve;
import dev.espalier.internal.trace.Trace;
import org.jspecify.annotations.Nullable;

/**
 * Reports the ticks of a node, in programs whose listeners want them.
 *
 * @param pausable whether a pause may have halted the node
 * @param action the id of the site that may fail with a cause, or -1
 * @param early the action, if it must take its actuators before the report: listeners hear of a
 *     rival's halt first, as that is the order in which things happen
 */
public record Watched(
    int id, int number, boolean pausable, int action, Step.@Nullable Prepared early, Step step)
    implements Step {
  static {
    Preload.classes(Inspection.class);
  }

  public static Watched of(Site site, Step step) {
    Site face = site.face();
    int action = face.plan.has(Trait.CHAIN) || face.plan.role() == Role.CONDITION ? -1 : face.id;
    boolean pausable = site.children.length == 0 || site.plan.hasStopHook();
    Step.Prepared early = step instanceof Step.Prepared prepared ? prepared : null;
    return new Watched(
        site.id,
        site.number,
        pausable,
        action,
        early,
        early == null ? step : early.withoutPreparation());
  }

  /** Gives one that reports the ticks of another form of its step. */
  public Watched around(Step other) {
    return new Watched(id, number, pausable, action, early, other);
  }

  @Override
  public int tick(Run run) {
    enter(run);
    int status;
    try {
      status = step.tick(run);
    } catch (Throwable thrown) {
      throw abandon(run, thrown);
    }
    return leave(run, status);
  }

  public void enter(Run run) {
    try {
      if (early != null) {
        early.prepareIfStarting(run);
      }
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
    try {
      run.checkNotAbandoned();
      run.listeners.nodeEntered(
          number, (run.state[id] & (pausable ? RUNNING | PAUSED : RUNNING)) != RUNNING);
    } catch (Throwable thrown) {
      throw abandon(run, thrown);
    }
  }

  public int leave(Run run, int status) {
    try {
      run.checkNotAbandoned();
      boolean mayHaveCause = action >= 0 && status == Codes.FAILURE;
      run.listeners.nodeReturned(
          number, status, mayHaveCause ? Inspection.cause(run, action) : null);
      return status;
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  /** Listeners have heard that the node started, so the clean-up must find it and say it halted. */
  public Fault abandon(Run run, Throwable thrown) {
    int state = run.state[id];
    if ((state & RUNNING) == 0 || (pausable && (state & PAUSED) != 0)) {
      run.state[id] = RUNNING | WAITING;
    }
    return Fault.at(id, thrown);
  }

  /** Reports the start and the end of each tick. */
  record Ticks(Step step, boolean maySettle) implements Step {
    @Override
    public int tick(Run run) {
      Notes notes = maySettle ? run.notesIfAny() : null;
      run.listeners.tickStarted(notes != null && notes.settling);
      int status;
      try {
        status = step.tick(run);
      } catch (Throwable thrown) {
        noteThrow(run, thrown);
        throw thrown;
      }
      run.checkNotAbandoned();
      run.listeners.tickEnded(status);
      return status;
    }

    private static void noteThrow(Run run, Throwable thrown) {
      Trace trace = run.listeners.traceFor(run);
      if (trace != null) {
        Reserve.lend();
        Fault fault = Fault.of(thrown);
        trace.threw(fault.nodeNumber(run.program.layout), fault.isCutShort());
      }
    }
  }
}
