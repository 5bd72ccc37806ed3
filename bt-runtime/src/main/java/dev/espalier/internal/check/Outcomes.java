package dev.espalier.internal.check;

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
    return with(effect, failure, skipped, running);
  }

  public Outcomes withFailure(Effect effect) {
    return with(success, effect, skipped, running);
  }

  public Outcomes withSkipped(Effect effect) {
    return with(success, failure, effect, running);
  }

  public Outcomes withRunning(Effect effect) {
    return with(success, failure, skipped, effect);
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
    return with(first.then(success), first.then(failure), first.then(skipped), first.then(running));
  }

  /** These outcomes, each followed by {@code last}. */
  Outcomes then(Effect last) {
    return with(success.then(last), failure.then(last), skipped.then(last), running.then(last));
  }

  /** See {@link Effect#under}. */
  Outcomes under(KeySet threatened) {
    return with(
        success.under(threatened),
        failure.under(threatened),
        skipped.under(threatened),
        running.under(threatened));
  }

  /** See {@link Effect#forgetting}. */
  Outcomes forgetting(KeySet keys) {
    return with(
        success.forgetting(keys),
        failure.forgetting(keys),
        skipped.forgetting(keys),
        running.forgetting(keys));
  }

  /** These outcomes, each side by side with {@code other}. */
  Outcomes beside(Effect other) {
    return with(
        other.beside(success), other.beside(failure), other.beside(skipped), other.beside(running));
  }

  @SuppressWarnings("ReferenceEquality") // It only spares an object.
  private Outcomes with(Effect succeeds, Effect fails, Effect skips, Effect runs) {
    return succeeds == success && fails == failure && skips == skipped && runs == running
        ? this
        : new Outcomes(succeeds, fails, skips, runs);
  }
}
