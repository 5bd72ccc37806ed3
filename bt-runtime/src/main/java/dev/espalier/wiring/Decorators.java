package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.MAYBE_PAUSE;
import static dev.espalier.wiring.Effect.NEVER;
import static dev.espalier.wiring.Effect.NOTHING;
import static dev.espalier.wiring.Effect.PAUSE;

/** The flows of decorators that run their child at most once. */
final class Decorators {
  private Decorators() {}

  static Outcomes forceSuccess(Step step) {
    Outcomes child = step.only();
    return child.withSuccess(child.finished()).withFailure(NEVER);
  }

  static Outcomes timeout(Step step) {
    Outcomes child = step.only();
    return child.withFailure(child.failure().or(child.running()));
  }

  static Outcomes delay(Step step) {
    return afterWaiting(step, PAUSE);
  }

  static Outcomes rateLimit(Step step) {
    step.readsAfter(MAYBE_PAUSE);
    return afterWaiting(step, MAYBE_PAUSE);
  }

  static Outcomes cooldown(Step step) {
    Outcomes child = step.only();
    step.readsAfter(child.finished());
    return child.withFailure(child.failure().or(NOTHING));
  }

  static Outcomes guarded(Step step) {
    Outcomes child = step.only();
    return child.or(new Outcomes(NOTHING, NOTHING, NOTHING.or(child.running()), NEVER));
  }

  static Outcomes runOnce(Step step) {
    Outcomes child = step.only();
    return child.withSkipped(child.skipped().or(step.remembered(child.finished())));
  }

  private static Outcomes afterWaiting(Step step, Effect wait) {
    Outcomes child = step.tick(0, wait);
    return child.withRunning(child.running().or(PAUSE));
  }
}
