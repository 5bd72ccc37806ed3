package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/** Is RUNNING for a time before each run of its child. */
public record Delay(int id, Branch child, Timer timer) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("delay", Shape.DECORATOR).reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return flow.onlyAfter(PAUSE);
        }

        @Override
        public Step step(Assembly a) {
          return new Delay(a.id(), a.child(0), Timer.bind(a));
        }
      };

  @Override
  public int tick(Run run) {
    if (run.begin(id)) {
      timer.start(run);
    }
    boolean waiting = !run.isRunning(child.id()) && !timer.isUp(run);
    return run.settle(id, waiting ? RUNNING : child.step().tick(run));
  }
}
