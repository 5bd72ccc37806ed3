package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.PAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.NodeInfo;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.state.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Stands before each long action of a tree that has clean-ups. It halts the branches with a
 * clean-up that the action would displace, and holds the action back until those are over. An
 * urgent action, long or not, cuts them instead.
 *
 * @param early the action, if it must take its actuators before it is let through
 * @param prepares false if {@link #prepareIfStarting} is called from outside
 */
record Gate(Site site, Step.@Nullable Prepared early, Step step, boolean prepares)
    implements Step.Prepared {

  static Step before(Site site, Step step) {
    Plan plan = site.plan;
    boolean acts = step instanceof Step.Prepared && plan.role() == NodeInfo.Role.ACTION;
    if (!(acts || !plan.claims().isEmpty()) || (plan.has(Trait.INSTANT) && !site.urgent)) {
      return step;
    }
    return step instanceof Step.Prepared action
        ? new Gate(site, action, action.withoutPreparation(), true)
        : new Gate(site, null, step, true);
  }

  @Override
  public int tick(Run run) {
    if (isStarting(run)) {
      int held;
      try {
        if (prepares) {
          prepareIfStarting(run);
        }
        held = site.urgent ? IDLE : CleanUps.admit(run, site, CleanUps.inTheWayOf(run, site));
      } catch (Throwable thrown) {
        throw Fault.at(site.id, thrown);
      }
      if (held != IDLE) {
        // What a pause has left below a `uses` goes with it.
        return held == RUNNING || site.children.length == 0 ? held : haltChild(run);
      }
    }
    return step.tick(run);
  }

  private int haltChild(Run run) {
    run.halt(site.children[0].id);
    return FAILURE;
  }

  private boolean isStarting(Run run) {
    int state = run.state[site.id];
    return state != RUNNING && (state != (RUNNING | PAUSED) || site.plan.has(Trait.RESTARTABLE));
  }

  @Override
  public void prepareIfStarting(Run run) {
    if (!isStarting(run)) {
      return;
    }
    run.checkNotAbandoned();
    displace(run);
    if (isClear(run) && early != null) {
      early.prepareIfStarting(run);
      // Taking an actuator may have halted one more such branch.
      var unused = isClear(run);
    }
  }

  private boolean isClear(Run run) {
    CleanUp cleanUp = CleanUps.inTheWayOf(run, site);
    while (cleanUp != null && site.urgent) {
      CleanUps.cut(run, cleanUp, site);
      cleanUp = CleanUps.inTheWayOf(run, site);
    }
    return cleanUp == null;
  }

  /** A reactive parent would halt them too, but only after the action had started. */
  private void displace(Run run) {
    CleanUp around = CleanUps.around(run, site);
    int top = around == null ? 0 : around.root.id;
    for (Site branch = site; branch.id != top && branch.parent != null; branch = branch.parent) {
      Site[] siblings = branch.parent.children;
      boolean ranked = branch.parent.plan.actsAs(Trait.RANKED);
      boolean preempts = ranked || branch.parent.plan.actsAs(Trait.REACTIVE);
      for (int i = ranked ? 0 : branch.index + 1; preempts && i < siblings.length; i++) {
        if (i != branch.index && owesCleanUp(run, siblings[i])) {
          run.halt(siblings[i].id);
        }
      }
    }
  }

  private static boolean owesCleanUp(Run run, Site site) {
    if (!run.isRunning(site.id)) {
      return false;
    }
    for (Site child : site.children) {
      if (owesCleanUp(run, child)) {
        return true;
      }
    }
    return site.plan.has(Trait.CLEANS_UP);
  }

  @Override
  public Step withoutPreparation() {
    return new Gate(site, early, step, false);
  }
}
