package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.InOrder;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/** Ticks its child, and if that is still running and the condition holds, halts it and succeeds. */
public record Until(int id, Branch condition, Step child) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("until", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE).children(2, 2, 1)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return InOrder.until(flow);
        }

        @Override
        public Step step(Assembly a) {
          return new Until(a.id(), NotAtStart.conditionOf(a), a.child(1).step());
        }
      };

  @Override
  public int tick(Run run) {
    int status = child.tick(run);
    if (status != RUNNING) {
      // An answer from an earlier tick is not the reason for this result.
      run.forget(condition.id());
      return run.settle(id, status);
    }
    return run.conclude(id, condition.step().tick(run) == SUCCESS ? SUCCESS : RUNNING);
  }
}
