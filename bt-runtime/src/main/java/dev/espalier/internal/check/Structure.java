package dev.espalier.internal.check;

import dev.espalier.debug.Shape;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Trait;
import org.jspecify.annotations.Nullable;

/** Finds impossible thresholds, children that never run, and actions that never get to finish. */
final class Structure {
  private Structure() {}

  static void check(Paths paths, Findings findings) {
    for (Use use : paths.usage.uses) {
      if (use.children.length == 0) {
        continue;
      }
      if (use.isParallel()) {
        checkThreshold(use, "succeedAt", use.count(), findings);
        checkThreshold(use, "failAt", use.count("failAt"), findings);
      }
      for (Use child : use.children) {
        checkResult(child, findings);
      }
      checkReach(use, paths, findings);
      if (use.like.has(Trait.REACTIVE)) {
        checkRestarts(use, paths, findings);
      }
    }
  }

  /** Only for a node in its place: one that stands alone may yet be given its key. */
  static void checkResult(Use use, Findings findings) {
    if (use.returnsWork && !use.has(Mode.WRITE)) {
      findings.error(use, Messages.droppedWork(use));
    }
  }

  private static void checkThreshold(
      Use parallel, String method, @Nullable Count count, Findings findings) {
    if (count != null
        && count.isConstant()
        && (count.least() > parallel.children.length
            || count.least() < (findings.isLenient(parallel) ? 0 : 1))) {
      findings.error(parallel, Messages.impossibleThreshold(parallel, method, count.least()));
    }
  }

  private static void checkReach(Use parent, Paths paths, Findings findings) {
    Use previous = null;
    for (Use child : parent.children) {
      if (!paths.entrance(child).possible()) {
        // A first child that is not reached waits on a later one, which may be hidden.
        if (previous != null || parent.count() != null || !parent.hidden) {
          findings.warning(child, whyUnreachable(child, parent, previous, paths));
        }
        return;
      }
      if (child.hidden) {
        return;
      }
      previous = child;
    }
  }

  private static String whyUnreachable(Use child, Use parent, @Nullable Use previous, Paths paths) {
    Count count = parent.isParallel() ? null : parent.count();
    if (previous == null && count == null && parent.children.length == 2) {
      return Messages.neverAsked(child, parent, parent.children[1]);
    }
    if (previous == null
        || (count != null && count.most() == 0 && paths.outcomes(previous).failure().possible())) {
      return Messages.neverTicked(child, parent);
    }
    Use obstacle = parent.like.signature().conditions() > 0 ? parent.children[0] : previous;
    return Messages.unreachable(child, parent, obstacle, paths.outcomes(obstacle));
  }

  private static void checkRestarts(Use parent, Paths paths, Findings findings) {
    Use slow = null;
    for (Use child : parent.children) {
      if (!paths.entrance(child).possible()) {
        return;
      }
      Outcomes outcomes = paths.outcomes(child);
      if (slow != null && outcomes.canRun()) {
        findings.warning(slow, Messages.restarted(slow, parent, child));
        slow = null;
      }
      boolean mirror = parent.like.signature().shape() == Shape.REACTIVE_FALLBACK;
      if (slow == null
          && !child.hidden
          && (mirror ? outcomes.inverted() : outcomes).passed().slow()) {
        slow = child;
      }
    }
  }
}
