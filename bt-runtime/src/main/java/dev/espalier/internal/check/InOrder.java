package dev.espalier.internal.check;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.check.KeySet.EMPTY;

/** The flows of sequences. Fallbacks are their mirror images. */
public final class InOrder {
  /** The paths that have got past the children so far, with every one of them skipped. */
  private Effect allSkipped = NOTHING;

  /** Those that have got past them with at least one success. */
  private Effect succeeded = NEVER;

  private Effect failure = NEVER;
  private Effect running = NEVER;

  private InOrder() {}

  public static Outcomes sequence(Flow flow) {
    var walk = new InOrder();
    for (int i = 0; i < flow.size(); i++) {
      walk.tick(flow, i, NOTHING, EMPTY, EMPTY);
    }
    return walk.outcomes(NOTHING);
  }

  /** A child may also be the first of a run, where an earlier run failed or was halted at it. */
  public static Outcomes resuming(Flow flow) {
    var walk = new InOrder();
    for (int i = 0; i < flow.size(); i++) {
      Effect stopped = flow.child(i).failure().or(flow.child(i).running());
      if (i > 0) {
        KeySet ownLoss = stopped.lost();
        Effect resumed = flow.remembered(walk.passed()).forgetting(ownLoss);
        walk.succeeded = walk.succeeded.or(resumed.when(stopped.possible()));
        walk.allSkipped = walk.allSkipped.or(resumed.when(stopped.possible()));
      }
      walk.tick(flow, i, NOTHING, EMPTY, EMPTY);
    }
    return walk.outcomes(NOTHING);
  }

  /** While a child runs, those before it start afresh on every tick. */
  public static Outcomes reactive(Flow flow) {
    // runningFrom[i] is a tick that ends at child i or a later one.
    var runningFrom = new Effect[flow.size() + 1];
    Effect passed = NOTHING;
    for (int i = 0; i < flow.size(); i++) {
      runningFrom[i] = passed.then(flow.child(i).running().under(passed.lost()));
      passed = passed.then(flow.child(i).passed().under(passed.lost()));
    }
    runningFrom[flow.size()] = NEVER;
    for (int i = flow.size() - 1; i >= 0; i--) {
      runningFrom[i] = runningFrom[i].or(runningFrom[i + 1]);
    }
    var walk = new InOrder();
    Effect earlierTicks = NOTHING;
    boolean interruptible = false;
    for (int i = 0; i < flow.size(); i++) {
      // A running child is resumed, not started again, unless one before it can take over.
      earlierTicks = runningFrom[interruptible ? 0 : i + 1].anyTimes();
      walk.tick(flow, i, earlierTicks, walk.passed().lost(), walk.passed().set());
      interruptible |= flow.child(i).canRun() || flow.takesActuator(i);
    }
    return walk.outcomes(earlierTicks);
  }

  /**
   * The first child is a condition, which is asked after each tick that leaves the second running.
   */
  public static Outcomes until(Flow flow) {
    KeySet lost = flow.child(0).failure().or(flow.child(0).skipped()).lost();
    Outcomes body = flow.tick(1, NOTHING, lost, EMPTY);
    Outcomes test = flow.tick(0, body.running().then(Effect.losing(lost)));
    return body.withSuccess(body.success().or(test.success()))
        .withRunning(test.failure().or(test.skipped()).then(Effect.PAUSE));
  }

  /** Every child up to the furthest one is ticked again while that one runs, and may run too. */
  public static Outcomes pipeline(Flow flow) {
    int furthest = flow.size() - 1;
    while (furthest > 0 && !flow.child(furthest).canRun()) {
      furthest--;
    }
    if (furthest == 0) {
      return sequence(flow);
    }
    KeySet lostBehind = EMPTY;
    for (int i = 0; i < furthest; i++) {
      lostBehind = lostBehind.union(flow.child(i).any().lost());
      if (flow.takesActuator(i)) {
        lostBehind = lostBehind.union(flow.child(furthest).running().lost());
      }
    }
    KeySet lost = lostBehind.union(flow.child(furthest).running().lost());
    var walk = new InOrder();
    for (int i = 0; i < flow.size(); i++) {
      KeySet threatened = i < furthest ? lost : i == furthest ? lostBehind : EMPTY;
      Effect disturbed = i < furthest ? Effect.MAYBE_PAUSE.under(lost) : Effect.losing(threatened);
      walk.succeeded = walk.succeeded.then(disturbed);
      walk.allSkipped = walk.allSkipped.then(disturbed);
      walk.tick(flow, i, NOTHING, threatened, EMPTY);
      if (i == furthest) {
        // An earlier child's failure cuts the later ones short.
        walk.failure = walk.failure.then(Effect.MAYBE_PAUSE.under(lost));
      } else if (flow.child(i).canRun()) {
        // Skipped at first and running at the end, it makes the pipeline a success.
        walk.succeeded = walk.passed();
      }
    }
    enterFurthest(flow, furthest, lostBehind);
    return walk.outcomes(NOTHING);
  }

  /** A pipeline ends when its furthest child does, so that one never starts after its own unset. */
  private static void enterFurthest(Flow flow, int furthest, KeySet lostBehind) {
    var walk = new InOrder();
    for (int i = 0; i < furthest; i++) {
      walk.pass(flow, i, lostBehind);
    }
    flow.tick(furthest, walk.passed().then(Effect.losing(lostBehind)), lostBehind, EMPTY);
  }

  private Effect passed() {
    return succeeded.or(allSkipped);
  }

  private void tick(Flow flow, int index, Effect earlierTicks, KeySet threatened, KeySet guarded) {
    Outcomes here = flow.tick(index, earlierTicks.then(passed()), threatened, guarded);
    failure = failure.or(here.failure());
    running = running.or(here.running());
    pass(flow, index, threatened);
  }

  private void pass(Flow flow, int index, KeySet threatened) {
    Outcomes child = flow.child(index).under(threatened);
    succeeded = succeeded.then(child.passed()).or(allSkipped.then(child.success()));
    allSkipped = allSkipped.then(child.skipped());
  }

  private Outcomes outcomes(Effect earlierTicks) {
    return new Outcomes(
        earlierTicks.then(succeeded), failure, earlierTicks.then(allSkipped), running);
  }
}
