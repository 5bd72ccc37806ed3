package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds branches that are ticked together and need one actuator, so that each halts the other. */
final class Fights {

  /** The parents that, sooner or later, tick their first child whenever they start. */
  private static final Set<Flow> TICK_FIRST =
      EnumSet.of(
          Flow.SEQUENCE,
          Flow.FALLBACK,
          Flow.REACTIVE_SEQUENCE,
          Flow.REACTIVE_FALLBACK,
          Flow.PIPELINE_SEQUENCE,
          Flow.RETRY,
          Flow.RETRY_FOREVER,
          Flow.REPEAT,
          Flow.REPEAT_FOREVER,
          Flow.UNTIL_FAILURE,
          Flow.RECOVERY,
          Flow.INVERT,
          Flow.FORCE_SUCCESS,
          Flow.FORCE_FAILURE,
          Flow.TIMEOUT,
          Flow.DELAY,
          Flow.RATE_LIMIT,
          Flow.USES,
          Flow.PASS_THROUGH);

  private final Paths paths;
  private final Findings findings;

  /** Two nodes that hold a whole object meet on each of its actuators, and are told once. */
  private final Set<List<Use>> reported = new HashSet<>();

  private Fights(Paths paths, Findings findings) {
    this.paths = paths;
    this.findings = findings;
  }

  static void check(Paths paths, Findings findings) {
    var fights = new Fights(paths, findings);
    for (Use use : paths.outline.uses) {
      Flow flow = use.part.flow();
      if (flow.isParallel() || flow == Flow.CUSTOM_PARALLEL || flow == Flow.PIPELINE_SEQUENCE) {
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
      branch
          .claims
          .intersect(taken)
          .forEach(
              number ->
                  checkShared(paths.outline.resources.get(number), parent, branch, keepsGoing));
      taken = taken.union(branch.claims);
    }
  }

  private void checkShared(Outline.Resource actuator, Use parent, Use branch, boolean keepsGoing) {
    if (parent.writes.meets(paths.outline.keys(actuator.chosenBy))
        || (parent.hidden && !actuator.chosenBy.isEmpty())) {
      // The branches may find different values in the key. Only the running tree can tell.
      return;
    }
    if (parent.part.flow() != Flow.PIPELINE_SEQUENCE) {
      Use first = actuator.writers.firstIn(parent);
      Use second = actuator.writers.firstIn(branch);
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
  private void checkPipeline(Outline.Resource actuator, Use pipeline, Use branch) {
    Use second =
        actuator.writers.between(branch.number, branch.end).stream()
            .filter(this::canRun)
            .findFirst()
            .orElse(actuator.writers.firstIn(branch));
    for (Use first : actuator.writers.between(pipeline.number, branch.number)) {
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

  private boolean canRun(Use use) {
    return paths.outcomes(use).canRun();
  }

  private static boolean runsOnce(Use use, Use top) {
    for (Use above = use.parent; above != null && above.number > top.number; above = above.parent) {
      if (above.part.flow() == Flow.RUN_ONCE) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAlwaysStarted(Use use, Use top) {
    for (Use child = use;
        child.parent != null && child.parent.number > top.number;
        child = child.parent) {
      Flow flow = child.parent.part.flow();
      if (!flow.isParallel()
          && !(TICK_FIRST.contains(flow) && child.number == child.parent.number + 1)) {
        return false;
      }
    }
    return true;
  }
}
