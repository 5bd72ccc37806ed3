package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.ActuatorNames;
import dev.espalier.internal.model.Trait;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds branches that are ticked together and need one actuator, so that each halts the other. */
final class Fights {

  private final Paths paths;
  private final Claims claims;
  private final Findings findings;

  /** Two nodes that hold a whole object meet on each of its actuators, and are told once. */
  private final Set<List<Use>> reported = new HashSet<>();

  private Fights(Paths paths, Claims claims, Findings findings) {
    this.paths = paths;
    this.claims = claims;
    this.findings = findings;
  }

  static void check(Paths paths, ActuatorNames names, Findings findings) {
    var fights = new Fights(paths, new Claims(paths.usage, names), findings);
    for (Use use : paths.usage.uses) {
      if (use.mayFight()) {
        fights.checkBranches(use);
      }
    }
  }

  private void checkBranches(Use parent) {
    int lastLong = -1;
    for (Use branch : parent.children) {
      lastLong = canRun(branch) ? branch.number : lastLong;
    }
    KeySet taken = EMPTY;
    for (Use branch : parent.children) {
      boolean keepsGoing = branch.number <= lastLong;
      for (int number : claims.in(branch).intersect(taken).members()) {
        checkShared(claims.actuators.get(number), parent, branch, keepsGoing);
      }
      taken = taken.union(claims.in(branch));
    }
  }

  private void checkShared(Claims.Actuator actuator, Use parent, Use branch, boolean keepsGoing) {
    if (parent.writes.meets(paths.usage.keys(actuator.chosenBy))
        || (parent.hidden && !actuator.chosenBy.isEmpty())) {
      // The branches may find different values in the key. Only the running tree can tell.
      return;
    }
    if (parent.plan.actsAs(Trait.CONCURRENT)) {
      Use first = actuator.claimants.firstIn(parent);
      Use second = actuator.claimants.firstIn(branch);
      if (reported.add(List.of(first, second))) {
        findings.error(second, Messages.sharedActuator(actuator.name, first, second, parent));
      }
    } else if (keepsGoing) {
      checkPipeline(actuator, parent, branch);
    }
  }

  /**
   * A pipeline starts its earlier children again and again while this branch or a later one runs.
   */
  private void checkPipeline(Claims.Actuator actuator, Use pipeline, Use branch) {
    Use second = firstToRun(actuator, branch);
    for (Use first : actuator.claimants.between(pipeline.number, branch.number)) {
      if ((canRun(first) || canRun(second)) && !runsOnce(first, pipeline)) {
        if (reported.add(List.of(first, second))) {
          boolean sure = canRun(second) && isAlwaysStarted(first, pipeline);
          String message = Messages.pipelinedActuator(actuator.name, first, second, pipeline);
          if (sure) {
            findings.error(second, message);
          } else {
            findings.warning(second, message);
          }
        }
        return;
      }
    }
  }

  /** The first claimant in a branch that can be RUNNING, or else the first of all. */
  private Use firstToRun(Claims.Actuator actuator, Use branch) {
    for (Use use : actuator.claimants.between(branch.number, branch.end)) {
      if (canRun(use)) {
        return use;
      }
    }
    return actuator.claimants.firstIn(branch);
  }

  private boolean canRun(Use use) {
    return paths.outcomes(use).canRun();
  }

  private static boolean runsOnce(Use use, Use top) {
    for (Use above = use.parent; above != null && above.number > top.number; above = above.parent) {
      if (above.rule.restart() == FlowRule.Restart.NEVER) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAlwaysStarted(Use use, Use top) {
    for (Use child = use;
        child.parent != null && child.parent.number > top.number;
        child = child.parent) {
      boolean first = child.parent.children[0].equals(child);
      if (!child.parent.isParallel()
          && !(first && child.parent.rule.restart() == FlowRule.Restart.ALWAYS)) {
        return false;
      }
    }
    return true;
  }
}
