package dev.espalier.internal.check;

import java.util.function.UnaryOperator;

/** The effect of a node from its start to each way in which a tick of it can end. */
public record Outcomes(Effect success, Effect failure, Effect skipped, Effect running) {
  public static final Outcomes NONE =
      new Outcomes(Effect.NEVER, Effect.NEVER, Effect.NEVER, Effect.NEVER);

  boolean canRun() {
    return running.possible();
  }

  /** Success or a skip: the ways in which a sequence gets past the node. */
  public Effect passed() {
    return success.or(skipped);
  }

  public Effect finished() {
    return success.or(failure);
  }

  Effect any() {
    return finished().or(skipped).or(running);
  }

  public Outcomes inverted() {
    return new Outcomes(/* success= */ failure, /* failure= */ success, skipped, running);
  }

  public Outcomes withSuccess(Effect effect) {
    return new Outcomes(effect, failure, skipped, running);
  }

  public Outcomes withFailure(Effect effect) {
    return new Outcomes(success, effect, skipped, running);
  }

  public Outcomes withSkipped(Effect effect) {
    return new Outcomes(success, failure, effect, running);
  }

  public Outcomes withRunning(Effect effect) {
    return new Outcomes(success, failure, skipped, effect);
  }

  public Outcomes or(Outcomes other) {
    return new Outcomes(
        success.or(other.success),
        failure.or(other.failure),
        skipped.or(other.skipped),
        running.or(other.running));
  }

  /** These outcomes, reached by way of {@code first}. */
  public Outcomes after(Effect first) {
    return map(first::then);
  }

  Outcomes map(UnaryOperator<Effect> change) {
    return new Outcomes(
        change.apply(success), change.apply(failure), change.apply(skipped), change.apply(running));
  }
}
