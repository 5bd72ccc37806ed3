package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.END_DUE;

import dev.espalier.internal.life.Log;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.StopHook;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Hooks;
import org.jspecify.annotations.Nullable;

/**
 * How an action ends: the order of its stop hooks, and the release of its actuators after them.
 *
 * @param cancel cuts its work short; null if it has no job
 * @param hasStopHook whether it says that it has a hook, which is then worth guarding as it
 *     finishes
 * @param onlyOnHalt whether it is known to have nothing to do as it finishes
 * @param slow whether it may still be stopping when its hooks have returned
 * @param holds whether it may hold an actuator
 */
public record Stops(
    int id,
    Work work,
    @Nullable StopHook cancel,
    StopHook onHalt,
    OnEnd onEnd,
    boolean hasStopHook,
    boolean onlyOnHalt,
    boolean slow,
    boolean holds) {
  private record Cancel(Work work) implements StopHook {
    @Override
    public void stop(Run run) throws Throwable {
      work.cancel(run);
    }
  }

  private record OnHalt(Hooks hooks) implements StopHook {
    @Override
    public void stop(Run run) throws Throwable {
      keep(run, hooks.beginHalt(run));
    }
  }

  record OnEnd(Hooks hooks) implements StopHook {
    @Override
    public void stop(Run run) throws Throwable {
      keep(run, hooks.beginEnd(run));
    }
  }

  static {
    Preload.classes(StopHook.class);
  }

  /** Keeps a hook's future until the action's other hook has run. */
  private static void keep(Run run, @Nullable Object future) {
    if (future != null) {
      run.notes().stopFutures.add(future);
    }
  }

  static Stops of(int id, Plan plan, Work work, Hooks hooks) {
    if (plan.has(Trait.SLOW_STOP)) {
      Preload.classes(Holders.class, StopFutures.class, Promise.class);
    }

    return new Stops(
        id,
        work,
        work.canBeCancelled() ? new Cancel(work) : null,
        new OnHalt(hooks),
        new OnEnd(hooks),
        plan.hasStopHook(),
        plan.has(Trait.HALT_HOOK_ONLY),
        plan.has(Trait.SLOW_STOP),
        Actuators.mayHold(plan));
  }

  /** Ends an action that has finished by itself. */
  void finish(Run run) throws Throwable {
    try {
      if (hasStopHook) {
        StopHook.run(onEnd, run);
      } else {
        onEnd.stop(run);
      }
      if (slow && !run.notes().stopFutures.isEmpty()) {
        Stopping.unlessAtRest(run, id, StopFutures.take(run, null));
      }
    } finally {
      release(run);
    }
  }

  /** Ends an action that is cut short. What one step throws is kept until the others have run. */
  void halt(Run run) {
    run.state[id] |= END_DUE;
    Fault fault = attempt(cancel, run, null);
    end(run, attempt(onHalt, run, fault));
  }

  /** Does the rest of a halt, unless another thread has, because this one was stuck. */
  void end(Run run, @Nullable Fault earlier) {
    Fault fault = earlier;
    if ((run.state[id] & END_DUE) != 0) {
      run.state[id] &= ~END_DUE;
      fault = attempt(onEnd, run, fault);
      try {
        afterHooks(run);
      } catch (Fault failed) {
        fault = Fault.join(fault, failed);
      } finally {
        release(run);
      }
    }
    Halting.throwIfAny(fault);
  }

  private void afterHooks(Run run) {
    try {
      if (cancel != null) {
        work.afterHooks(run, this);
      }
    } finally {
      if (slow) {
        Stopping.unlessAtRest(run, id, StopFutures.take(run, onEnd.hooks));
      }
    }
  }

  /** Runs the hooks once more, for a call that returned after them. */
  void repeat(Run values) {
    Fault fault = attempt(onEnd, values, attempt(onHalt, values, null));
    if (fault != null) {
      Log.repeatFailed(values.program.layout.sites[id].plan.name(), fault);
    }
  }

  private void release(Run run) {
    if (holds && run.ending == id) {
      run.ending = Notes.NONE;
    }
    letGo(run);
  }

  void letGo(Run run) {
    if (holds && run.sharesActuators) {
      Holders.release(run, id);
    }
  }

  private @Nullable Fault attempt(@Nullable StopHook hook, Run run, @Nullable Fault earlier) {
    try {
      if (hook != null) {
        StopHook.run(hook, run);
      }
      return earlier;
    } catch (Fault fault) {
      return Fault.join(earlier, Fault.at(id, fault));
    }
  }
}
