package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.CleanUp;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.trace.Trace;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds, as a node starts, the nodes of the same tree that have one of its actuators, where only
 * the running tree can tell. It looks into the other branches of each of the node's ancestors.
 */
public final class Rivals {
  private Rivals() {}

  /** Halts the branches that hold what a node needs, or stops the tree if they would fight. */
  static void evict(Run run, Site taker) {
    CleanUp around = CleanUps.around(run, taker);
    for (Site branch = taker; branch.parent != null; branch = branch.parent) {
      Site parent = branch.parent;
      // Outside a halted node's clean-up, only the branches beside it have not waited for it.
      boolean outside = around != null && !around.root.contains(parent);
      boolean forks = outside ? parent.plan.has(Trait.CONCURRENT) : !parent.plan.isSequential();
      for (int i = 0; forks && i < parent.children.length; i++) {
        Site other = parent.children[i];
        Site holder =
            i == branch.index ? null : holderIn(run, other, taker, parent, i > branch.index);
        if (holder != null) {
          haltBranch(run, holder, taker);
        }
      }
    }
    List<CleanUp> cleanUps = CleanUps.of(run);
    for (int i = cleanUps.size() - 1; i >= 0; i--) {
      CleanUp other = cleanUps.get(i);
      Site holder =
          other.root.contains(taker) ? null : holderIn(run, other.root, taker, other.owner, false);
      if (holder != null) {
        haltBranch(run, holder, taker);
      }
    }
  }

  private static @Nullable Site holderIn(Run run, Site site, Site taker, Site fork, boolean later) {
    Subject mine = Subject.of(run, taker.id);
    Subject theirs = Subject.find(run, site.id);
    boolean sideBySide = fork.plan.has(Trait.CONCURRENT);
    if (sideBySide ? mine.count(run) == 0 : !run.isRunning(site.id)) {
      return null;
    }
    if (theirs != null && (!sideBySide || mine.actuators().ranIn(run, site, fork))) {
      boolean preempted =
          ((later && fork.plan.actsAs(Trait.REACTIVE)) || fork.plan.actsAs(Trait.RANKED))
              && Actuators.isOrderedActivity(taker.plan)
              && Actuators.isOrderedActivity(site.plan)
              && run.state[site.id] != (RUNNING | WAITING)
              && mine.hasTargetOf(theirs, run);
      if (preempted || mine.clashesWith(theirs, run)) {
        return site;
      }
    }
    for (Site child : site.children) {
      Site holder = holderIn(run, child, taker, fork, later);
      if (holder != null) {
        return holder;
      }
    }
    return null;
  }

  /** Halts the holder's ancestor just below the node where the two actions' paths part. */
  public static void haltBranch(Run run, Site holder, Site taker) {
    Trace trace = run.listeners.traceFor(run);
    if (trace != null) {
      trace.evicts(taker.number, holder.number, run.state[taker.id] == RUNNING);
    }
    Site branch = holder;
    Site other = taker;
    // In pre-order a parent's id is the smaller, so the side with the later parent is the deeper.
    while (parentOf(branch).id != parentOf(other).id) {
      if (parentOf(branch).id > parentOf(other).id) {
        branch = parentOf(branch);
      } else {
        other = parentOf(other);
      }
    }
    Plan fork = parentOf(branch).plan;
    // A pipeline would start the halted branch again, unless a one-tick action is finishing it off.
    boolean restarts = other.index < branch.index || !taker.plan.has(Trait.INSTANT);
    if (fork.has(Trait.CONCURRENT) || (fork.actsAs(Trait.PIPELINED) && restarts)) {
      throw Fault.unexpected(
          new IllegalStateException(
              String.format(
                  "%s needs the actuator that %s %s in another branch of %s. Run them one after the other.",
                  taker.plan.name(),
                  holder.plan.name(),
                  run.isRunning(holder.id) ? "is using" : "has used",
                  fork.name())));
    }
    CleanUp theirs = CleanUps.around(run, holder);
    CleanUp mine = CleanUps.around(run, taker);
    if (!Objects.equals(theirs, mine) && run.state[holder.id] == (RUNNING | WAITING)) {
      return;
    }
    Halting.halt(run, branch);
    // A clean-up outlives that halt, but cannot share the actuator with an action that never waits.
    theirs = CleanUps.around(run, holder);
    // An activity that names its actuators only as it starts is past the point of waiting.
    boolean canWait =
        !taker.plan.has(Trait.INSTANT) && !taker.urgent && run.state[taker.id] != RUNNING;
    while (theirs != null
        && !theirs.root.contains(taker)
        && (!canWait || taker.runsBeside(holder))) {
      CleanUps.cut(run, theirs, taker);
      // The holder may be in a clean-up of that clean-up, which outlives this halt in turn.
      theirs = run.isRunning(holder.id) ? CleanUps.around(run, holder) : null;
    }
  }

  private static Site parentOf(Site site) {
    return Objects.requireNonNull(site.parent);
  }
}
