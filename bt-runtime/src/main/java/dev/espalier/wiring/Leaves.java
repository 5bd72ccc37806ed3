package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.NEVER;
import static dev.espalier.wiring.Effect.NOTHING;
import static dev.espalier.wiring.Effect.PAUSE;

/** The flows of leaves. */
final class Leaves {
  private Leaves() {}

  static Outcomes succeeds(Step step) {
    return decides(step).withFailure(NEVER);
  }

  static Outcomes fails(Step step) {
    return decides(step).withSuccess(NEVER);
  }

  static Outcomes decides(Step step) {
    Effect success =
        Effect.losing(step.keys(Access.Mode.UNSET))
            .then(Effect.setting(step.keys(Access.Mode.WRITE).union(step.keys(Access.Mode.TEST))));
    return new Outcomes(success, NOTHING, NEVER, NEVER);
  }

  static Outcomes works(Step step) {
    return decides(step).after(PAUSE).withRunning(PAUSE);
  }

  static Outcomes waits(Step step) {
    return works(step).withFailure(NEVER);
  }

  static Outcomes persists(Step step) {
    return works(step).withSuccess(NEVER);
  }
}
