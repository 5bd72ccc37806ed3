package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.MAYBE_PAUSE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/** Starts its child at most once per period, and is RUNNING while it waits for that. */
public record RateLimit(int id, Branch child, Timer period, int started) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("rateLimit", Shape.DECORATOR).reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          flow.readsAfter(MAYBE_PAUSE);
          return flow.onlyAfter(MAYBE_PAUSE);
        }

        @Override
        public Step step(Assembly a) {
          return new RateLimit(a.id(), a.child(0), Timer.bind(a), a.slots().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    if (!run.isRunning(child.id())) {
      if (run.flag(started) && !period.isUp(run)) {
        run.settle(child.id(), IDLE);
        return run.settle(id, RUNNING);
      }
      run.setFlag(started, true);
      period.start(run);
    }
    return run.settle(id, child.step().tick(run));
  }
}
