package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;

/** Tells the wiring check how XML's {@code TryCatch} ticks its children. */
public final class TryCatchFlow extends BuiltIn {
  private final boolean catchesHalts;

  public TryCatchFlow(boolean catchesHalts) {
    super(Signature.of("TryCatch", Shape.CONTROL));
    this.catchesHalts = catchesHalts;
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    int last = flow.size() - 1;
    Effect allSkipped = NOTHING;
    Effect succeeded = NEVER;
    Effect failed = NEVER;
    Effect running = NEVER;
    for (int i = 0; i < last; i++) {
      Outcomes here = flow.tick(i, succeeded.or(allSkipped));
      failed = failed.or(here.failure());
      running = running.or(here.running());
      Outcomes child = flow.child(i);
      succeeded = succeeded.then(child.passed()).or(allSkipped.then(child.success()));
      allSkipped = allSkipped.then(child.skipped());
    }
    // An exception halts the node too, and may come before any child has done anything.
    Outcomes caught =
        catchesHalts
            ? flow.tickEvenAfterHalt(last, failed.or(running).or(NOTHING))
            : flow.tick(last, failed);
    return new Outcomes(
        succeeded,
        caught.finished().or(caught.skipped()),
        allSkipped,
        running.or(caught.running()));
  }

  @Override
  public Bypass bypass() {
    return Bypass.AFTER_FAILURE;
  }

  @Override
  public Step step(Assembly assembly) {
    throw new IllegalStateException("a custom node only flows like this kind");
  }
}
