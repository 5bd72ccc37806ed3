package dev.espalier.wiring;

import java.util.function.UnaryOperator;

/** The effect of a node from its start to each way in which a tick of it can end. */
record Outcomes(Effect success, Effect failure, Effect skipped, Effect running) {
  static final Outcomes NONE = new Outcomes(Effect.NEVER, Effect.NEVER, Effect.NEVER, Effect.NEVER);

  boolean canRun() {
    return running.possible();
  }

  /** Success or a skip: the ways in which a sequence gets past the node. */
  Effect passed() {
    return success.or(skipped);
  }

  Effect finished() {
    return success.or(failure);
  }

  Effect any() {
    return finished().or(skipped).or(running);
  }

  Outcomes inverted() {
    return new Outcomes(/* success= */ failure, /* failure= */ success, skipped, running);
  }

  Outcomes withSuccess(Effect effect) {
    return new Outcomes(effect, failure, skipped, running);
  }

  Outcomes withFailure(Effect effect) {
    return new Outcomes(success, effect, skipped, running);
  }

  Outcomes withSkipped(Effect effect) {
    return new Outcomes(success, failure, effect, running);
  }

  Outcomes withRunning(Effect effect) {
    return new Outcomes(success, failure, skipped, effect);
  }

  Outcomes or(Outcomes other) {
    return new Outcomes(
        success.or(other.success),
        failure.or(other.failure),
        skipped.or(other.skipped),
        running.or(other.running));
  }

  /** These outcomes, reached by way of {@code first}. */
  Outcomes after(Effect first) {
    return map(first::then);
  }

  Outcomes map(UnaryOperator<Effect> change) {
    return new Outcomes(
        change.apply(success), change.apply(failure), change.apply(skipped), change.apply(running));
  }
}
