package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;

import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;

/**
 * The flows of sequences that choose their order as they run. Fallbacks are their mirror images.
 */
final class AnyOrder {
  private AnyOrder() {}

  /** Each child has one turn, after any of the others. The node reads its inputs before each. */
  static Outcomes sequence(Flow flow) {
    Effect[] siblings = ofSiblings(flow, false);
    Outcomes any = Outcomes.NONE;
    Effect beforeReads = NOTHING;
    for (int i = 0; i < flow.size(); i++) {
      any = any.or(flow.tick(i, siblings[i]));
      beforeReads = beforeReads.or(siblings[i]);
    }
    flow.readsAfter(beforeReads);
    return passingAll(flow, any, NOTHING);
  }

  /** While a child runs, any of the others may start afresh on each tick, and may take over. */
  static Outcomes reactiveSequence(Flow flow) {
    Effect earlier = NOTHING;
    for (int i = 0; i < flow.size(); i++) {
      Outcomes child = flow.child(i);
      earlier = earlier.or(child.running()).or(child.passed().when(flow.size() > 1));
    }
    Effect[] siblings = ofSiblings(flow, true);
    boolean runs = earlier.mayPause();
    Outcomes any = Outcomes.NONE;
    for (int i = 0; i < flow.size(); i++) {
      Effect path = runs && flow.size() > 1 ? earlier : siblings[i];
      any = any.or(flow.tickBeside(i, path, siblings[i]));
    }
    flow.readsAfter(earlier.when(runs).anyTimes());
    return passingAll(flow, any, earlier);
  }

  /** Gives these outcomes, but with a success and a skip that have been through every child. */
  private static Outcomes passingAll(Flow flow, Outcomes any, Effect earlierTicks) {
    Effect passed = NOTHING;
    Effect skipped = NOTHING;
    Effect last = NOTHING;
    for (int i = 0; i < flow.size(); i++) {
      Outcomes child = flow.child(i);
      passed = passed.then(child.passed());
      skipped = skipped.then(child.skipped());
      last = last.or(child.passed());
    }
    // Any child may come last, and undo what another has written.
    Effect end = last.then(earlierTicks);
    return any.withSuccess(passed.then(end).when(any.success().possible()))
        .withSkipped(skipped.then(end));
  }

  /** Gives, for each child, the effect of any number of the others. */
  private static Effect[] ofSiblings(Flow flow, boolean mayRun) {
    var effects = new Effect[flow.size()];
    Effect left = NOTHING;
    for (int i = 0; i < effects.length; i++) {
      effects[i] = left;
      left = left.or(turnOf(flow.child(i), mayRun));
    }
    Effect right = NEVER;
    for (int i = effects.length - 1; i >= 0; i--) {
      effects[i] = effects[i].or(right);
      right = right.or(turnOf(flow.child(i), mayRun));
    }
    return effects;
  }

  private static Effect turnOf(Outcomes child, boolean mayRun) {
    return child.passed().or(child.running().when(mayRun));
  }
}
