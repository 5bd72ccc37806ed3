package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.MAYBE_PAUSE;
import static dev.espalier.wiring.Effect.NEVER;
import static dev.espalier.wiring.Effect.NOTHING;
import static dev.espalier.wiring.KeySet.EMPTY;

/** The flows of nodes that choose among their children. */
final class Choices {
  private Choices() {}

  static Outcomes ifThenElse(Step step) {
    Outcomes test = step.tick(0, NOTHING);
    Outcomes otherwise =
        step.size() > 2 ? step.tick(2, test.failure()) : Outcomes.NONE.withFailure(test.failure());
    return test.withSuccess(NEVER)
        .withFailure(NEVER)
        .or(step.tick(1, test.success()))
        .or(otherwise);
  }

  static Outcomes skipIf(Step step) {
    Outcomes test = step.tick(0, NOTHING);
    return step.tick(1, test.failure().or(test.skipped()))
        .or(new Outcomes(NEVER, NEVER, test.success(), test.running()));
  }

  /** A reactive sequence, except that the condition's success is not the node's. */
  static Outcomes onlyWhile(Step step) {
    Outcomes child = step.child(1).after(step.child(0).passed());
    return InOrder.reactive(step).withSuccess(child.success()).withSkipped(child.skipped());
  }

  static Outcomes latch(Step step) {
    Outcomes set = step.tick(0, NOTHING);
    Outcomes release = step.tick(1, step.remembered(set.success()));
    return new Outcomes(
        set.success().or(release.failure()), set.failure().or(release.success()), NEVER, NEVER);
  }

  /** Chooses anew on every tick, so a child may start where another was halted. */
  static Outcomes switchOn(Step step, boolean hasDefault) {
    Effect running = NEVER;
    for (int i = 0; i < step.size(); i++) {
      running = running.or(step.child(i).running());
    }
    Effect earlierTicks = running.anyTimes();
    step.readsAfter(earlierTicks);
    Outcomes chosen = eachAfter(step, step.size() > 1 ? earlierTicks : NOTHING);
    return chosen.withFailure(chosen.failure().or(earlierTicks.when(!hasDefault)));
  }

  static Outcomes hidden(Step step) {
    eachAfter(step, NOTHING);
    return Outcomes.NONE;
  }

  /** Starts at any child, and goes round while they fail. */
  static Outcomes roundRobin(Step step) {
    Effect tried = NEVER;
    for (int i = 0; i < step.size(); i++) {
      tried = tried.or(step.child(i).failure()).or(step.child(i).skipped());
    }
    Outcomes last = eachAfter(step, tried.when(step.size() > 1).anyTimes());
    return last.withFailure(last.failure().or(last.skipped().when(last.failure().possible())));
  }

  static Outcomes custom(Step step) {
    boolean trusted = step.trusts(Trust.CUSTOM_NODES);
    KeySet lost = trusted ? EMPTY : step.keys(Access.Mode.UNSET);
    for (int i = 0; i < step.size() && !trusted; i++) {
      lost = lost.union(step.child(i).any().lost());
    }
    Effect anything = MAYBE_PAUSE.under(lost);
    step.readsAfter(anything);
    var helped = step.use.ofSiblings(child -> child.writes.union(child.tests));
    KeySet own =
        step.keys(Access.Mode.WRITE)
            .union(step.keys(Access.Mode.MAY_WRITE))
            .union(step.keys(Access.Mode.PEEK));
    for (int i = 0; i < step.size(); i++) {
      KeySet given = trusted ? helped.get(i).union(own) : EMPTY;
      step.tick(i, anything.then(Effect.setting(given)), lost, EMPTY);
    }
    KeySet hoped = trusted ? step.use.writes.union(step.use.tests) : EMPTY;
    Effect end = anything.then(Effect.setting(hoped)).when(!step.use.hidden);
    return new Outcomes(end, end, end, end);
  }

  private static Outcomes eachAfter(Step step, Effect path) {
    Outcomes all = Outcomes.NONE;
    for (int i = 0; i < step.size(); i++) {
      all = all.or(step.tick(i, path));
    }
    return all;
  }
}
