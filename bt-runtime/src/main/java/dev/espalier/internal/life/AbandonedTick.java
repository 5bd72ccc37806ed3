package dev.espalier.internal.life;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Reserve;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Halts a tree whose tick is stuck, and tidies up if that tick ever returns.
 *
 * <p>The stuck thread may wake at any moment. It then finds the run abandoned before it starts an
 * action or runs a hook, and unwinds. Only the call that it was stuck in can have given a command,
 * so the stop hooks around that call run again.
 */
final class AbandonedTick {
  private AbandonedTick() {}

  /** Runs every hook that is due before it calls a listener, which may be what is stuck. */
  static @Nullable Fault haltInItsPlace(Run run) {
    Reserve.lend();
    run.inStopHook = false;
    List<Site> halted = new ArrayList<>();
    Fault fault = Halting.haltSilently(run, halted);
    for (Site site : halted) {
      fault = Halting.report(run, site, fault);
    }
    return fault;
  }

  /** Is called on the stuck thread, as the owner, once it has left the tree. */
  static void returned(Run run) {
    Notes notes = run.notes();
    int late = notes.returnedLate;
    notes.returnedLate = Notes.NONE;
    Fault fault = Halting.haltSilently(run, new ArrayList<>());
    if (late != Notes.NONE) {
      stopAgain(run, run.program.layout.sites[late]);
    }
    run.mailbox().tickAbandoned = false;
    Halting.throwIfAny(fault);
  }

  private static void stopAgain(Run run, Site action) {
    for (Site site = action; site != null; site = site.parent) {
      Step.Haltable step = run.program.haltables[site.id];
      if (step != null && step.isDisplaced(run)) {
        return;
      }
    }
    for (Site site = action; site != null; site = site.parent) {
      Step.Haltable step = run.program.haltables[site.id];
      try {
        if (step != null && (site.id == action.id || site.plan.has(Trait.STOP_HOOK))) {
          step.halt(run);
        }
      } catch (Throwable thrown) {
        Log.repeatFailed(site.plan.name(), thrown);
      }
    }
  }
}
