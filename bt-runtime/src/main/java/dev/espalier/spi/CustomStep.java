package dev.espalier.spi;

import dev.espalier.engine.Codes;
import dev.espalier.engine.Fault;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import dev.espalier.engine.StopHook;

/** Runs a custom node under the engine's rules, so that it cannot leave a child running. */
record CustomStep(
    int id, Behavior behavior, boolean instant, boolean condition, boolean acts, int continuesAfter)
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
      }
      run.settle(id, Codes.RUNNING);
      int status = Bridge.code(behavior.tick(run, starting));
      if (acts) {
        run.checkNotAbandonedIn(id);
      } else {
        run.checkNotAbandoned();
      }
      if ((instant && status == Codes.RUNNING) || (condition && status == Codes.SKIPPED)) {
        throw new IllegalStateException(
            "this node is declared to answer at once, but returned " + Bridge.status(status));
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
