package dev.espalier.spi;

import dev.espalier.internal.action.Preparation;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.StopHook;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Decider;
import dev.espalier.internal.state.Fault;

/** Runs a custom node under the engine's rules, so that it cannot leave a child running. */
record CustomStep(
    int id,
    Behavior behavior,
    boolean instant,
    boolean condition,
    boolean acts,
    int continuesAfter,
    Preparation atStart,
    Decider decider)
    implements Step.Haltable, StopHook {
  @Override
  public int tick(Run run) {
    try {
      run.checkNotAbandoned();
      if (acts) {
        run.mayStart();
      }
      boolean starting = (run.statusOf(id) & (Codes.RUNNING | continuesAfter)) == 0;
      if (starting) {
        run.forgetChildren(id);
        atStart.apply(run);
      }
      run.settle(id, Codes.RUNNING);
      // A child's failure that the node has outlived by a tick is not the reason for its own.
      decider.note(run, Decider.NOBODY);
      int status = Codes.of(behavior.tick(run, starting));
      if (acts) {
        run.checkNotAbandonedIn(id);
      } else {
        run.checkNotAbandoned();
      }
      if ((instant && status == Codes.RUNNING) || (condition && status == Codes.SKIPPED)) {
        throw new IllegalStateException(
            "this node is declared to answer at once, but returned " + Codes.status(status));
      }
      return run.conclude(id, status);
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  @Override
  public void halt(Run run) {
    try {
      StopHook.run(this, run);
    } finally {
      run.haltAllBelow(id);
    }
  }

  @Override
  public void stop(Run run) {
    behavior.halt(run);
  }
}
