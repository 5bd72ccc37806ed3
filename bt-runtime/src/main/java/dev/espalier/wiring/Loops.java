package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.NEVER;
import static dev.espalier.wiring.Effect.NOTHING;
import static dev.espalier.wiring.Effect.PAUSE;
import static java.util.Objects.requireNonNullElse;

/** The flows of loops. A retry is the mirror image of a repeat. */
final class Loops {
  private Loops() {}

  static Outcomes counted(Step step, int fewest) {
    Count rounds = requireNonNullElse(step.use.part.count(), Count.ANY);
    if (rounds.most() == 0) {
      return Outcomes.NONE.withSuccess(NOTHING);
    }
    Effect round = step.child(0).success().then(PAUSE).when(rounds.most() > 1);
    Outcomes last = step.tick(0, round.anyTimes());
    Effect success = rounds.least() > 1 ? round.then(last.success()) : last.success();
    return last.withSuccess(success.or(NOTHING.when(rounds.least(fewest) == 0)))
        .withRunning(last.running().or(round));
  }

  static Outcomes forever(Step step) {
    Effect round = step.child(0).success().then(PAUSE);
    Outcomes last = step.tick(0, round.anyTimes());
    return last.withSuccess(NEVER).withRunning(last.running().or(round));
  }

  /** Writes the item before each round. The list may be empty. */
  static Outcomes forEach(Step step) {
    Effect item = Effect.setting(step.keys(Access.Mode.WRITE));
    Effect round = item.then(step.child(0).passed()).then(PAUSE);
    Outcomes last = step.tick(0, round.anyTimes().then(item));
    return last.withSuccess(last.passed().or(NOTHING)).withRunning(last.running().or(round));
  }

  /** Tries the first child; after each failure, the second, and then the first again. */
  static Outcomes recovery(Step step) {
    Count retries = requireNonNullElse(step.use.part.count(), Count.ANY);
    Effect round =
        step.child(0).failure().then(step.child(1).success()).then(PAUSE).when(retries.most() > 0);
    Outcomes main = step.tick(0, round.anyTimes());
    Outcomes remedy = step.tick(1, main.failure().when(retries.most() > 0));
    return main.withFailure(main.failure().or(remedy.failure()).or(remedy.skipped()))
        .withRunning(main.running().or(remedy.running()).or(round));
  }
}
