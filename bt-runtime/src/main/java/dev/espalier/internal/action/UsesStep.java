package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.state.Fault;

/** Holds objects as actuators for the whole run of its child, and lets go of them in a pause. */
record UsesStep(int id, Step child, Preparation preparation, Subject subject)
    implements Subject.Holder {
  @Override
  public int tick(Run run) {
    if (run.state[id] != RUNNING && !take(run)) {
      return RUNNING;
    }
    int status = child.tick(run);
    if (status != RUNNING) {
      run.settle(id, status);
      halt(run);
    }
    return status;
  }

  private boolean take(Run run) {
    try {
      // While it waits, its child must not show the result of an earlier run.
      run.begin(id);
      preparation.apply(run);
      run.mayStart();
      run.settle(id, RUNNING);
      return !run.sharesActuators || Holders.takeOrWait(run, id);
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  @Override
  public void halt(Run run) {
    if (run.sharesActuators) {
      if (!run.notes().workers.isEmpty()) {
        for (Worker<?> straggler : Worker.stragglingBelow(run, id)) {
          straggler.keepActuatorsOf(id);
        }
      }
      for (Straggler stop : run.mailbox().stops()) {
        if (run.program.layout.sites[id].contains(stop.site())) {
          stop.keepActuatorsOf(id);
        }
      }
      Holders.release(run, id);
    }
  }

  @Override
  public InPause inPause() {
    return InPause.KEEPS_PLACE_AFTER_HOOK;
  }
}
