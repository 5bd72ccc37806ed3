package dev.espalier.internal.jit;

import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.NodeInfo;
import dev.espalier.internal.action.ActionStep;
import dev.espalier.internal.action.Preparation;
import dev.espalier.internal.action.Work;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.Hooks;

/**
 * A one-tick action that has no stop hook, needs no actuator and reads no input ahead. It is marked
 * RUNNING only once it has thrown, which halves its stores and lets the JIT inline twice as many of
 * its kind into one method.
 *
 * @param follows whether it comes straight after another such action in a sequence. Only the first
 *     of those looks at the interrupt flag: each look makes the JIT reload all that the actions
 *     share, and none of them can wait, or the tree would not be hot
 */
record InstantAction(int id, Work work, Hooks hooks, ActionStep whole, boolean follows)
    implements Step {
  static Step of(Site site, Step step) {
    if (!(step instanceof ActionStep action)
        || !action.preparation().equals(Preparation.NOTHING)
        || !isSimple(site)) {
      return step;
    }
    return new InstantAction(site.id, action.work(), action.hooks(), action, followsItsLike(site));
  }

  private static boolean isSimple(Site site) {
    Plan plan = site.plan;
    return plan.has(Trait.GENERATED)
        && plan.has(Trait.INSTANT)
        && plan.role() == NodeInfo.Role.ACTION
        && !plan.hasStopHook();
  }

  private static boolean followsItsLike(Site site) {
    Site parent = site.parent;
    if (parent == null
        || !(parent.plan.kind() instanceof Chain chain)
        || chain.passes() != Codes.SUCCESS) {
      return false;
    }
    if (site.index == 0) {
      return parent.plan.has(Trait.GROUP) && followsItsLike(parent);
    }
    Site before = parent.children[site.index - 1];
    while (before.plan.has(Trait.GROUP)) {
      before = before.children[before.children.length - 1];
    }
    return isSimple(before);
  }

  @Override
  public int tick(Run run) {
    if (!follows || run.cut != 0) {
      run.mayStart();
    }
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
