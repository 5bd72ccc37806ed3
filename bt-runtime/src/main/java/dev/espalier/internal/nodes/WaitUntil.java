package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;

/** Is RUNNING until its condition holds. */
public record WaitUntil(int id, Step condition) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("waitUntil", Shape.DECORATOR).children(1, 1, 1)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return Loop.RETRY_FOREVER.outcomes(flow);
        }

        @Override
        public Step step(Assembly a) {
          return new WaitUntil(a.id(), NotAtStart.conditionOf(a).step());
        }
      };

  @Override
  public int tick(Run run) {
    return run.settle(id, condition.tick(run) == SUCCESS ? SUCCESS : RUNNING);
  }
}
