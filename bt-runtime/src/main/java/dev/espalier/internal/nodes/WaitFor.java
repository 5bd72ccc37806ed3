package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;

/** Is RUNNING for a time, then succeeds. */
public record WaitFor(int id, Timer timer) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("waitFor", Shape.ACTION).reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return flow.leaf().withFailure(NEVER);
        }

        @Override
        public Step step(Assembly a) {
          return new WaitFor(a.id(), Timer.bind(a));
        }
      };

  @Override
  public int tick(Run run) {
    if (!run.isRunning(id)) {
      timer.start(run);
    }
    return run.settle(id, timer.isUp(run) ? SUCCESS : RUNNING);
  }
}
