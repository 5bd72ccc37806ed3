package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/** Asks its condition once, as it starts, and stays with the chosen branch until that ends. */
public record IfThenElse(int id, Step condition, Branch then, Step otherwise) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("ifThenElse", Shape.CONTROL, Trait.INSTANT_IF_CHILDREN_ARE)
              .children(2, 3, 1)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes test = flow.tick(0, NOTHING);
          // XML's node of this name may lack the third child.
          Outcomes otherwise =
              flow.size() > 2
                  ? flow.tick(2, test.failure())
                  : Outcomes.NONE.withFailure(test.failure());
          return test.withSuccess(NEVER)
              .withFailure(NEVER)
              .or(flow.tick(1, test.success()))
              .or(otherwise);
        }

        @Override
        public Step step(Assembly a) {
          return new IfThenElse(a.id(), a.child(0).step(), a.child(1), a.child(2).step());
        }
      };

  @Override
  public int tick(Run run) {
    boolean chosen = run.begin(id) ? condition.tick(run) == SUCCESS : run.isRunning(then.id());
    return run.settle(id, chosen ? then.step().tick(run) : otherwise.tick(run));
  }
}
