package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.MAYBE_PAUSE;
import static dev.espalier.wiring.Effect.NEVER;
import static dev.espalier.wiring.Effect.NOTHING;
import static dev.espalier.wiring.Effect.PAUSE;

/** The flows of leaves. {@link Paths} adds what their ports do. */
final class Leaves {
  static final Outcomes DECIDED = new Outcomes(NOTHING, NOTHING, NEVER, NEVER);

  private Leaves() {}

  static Outcomes works(Step step) {
    step.readsAfter(MAYBE_PAUSE);
    return new Outcomes(PAUSE, PAUSE, NEVER, PAUSE);
  }

  /** Only a custom leaf can both be skipped and promise a key, and its promise covers a skip. */
  static Outcomes skippable(Step step, Outcomes leaf) {
    return leaf.withSkipped(step.written(leaf.success()));
  }
}
