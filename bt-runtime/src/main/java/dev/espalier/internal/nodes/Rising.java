package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.Status;
import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;

/**
 * Holds when its condition does, and did not when this node last asked it.
 *
 * @param wasFalse a flag that starts lowered, so that the first asking is never a rise
 */
public record Rising(int id, Step condition, int wasFalse) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("rising", Shape.DECORATOR, Trait.INSTANT).children(1, 1, 1)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes test = flow.only();
          return Outcomes.NONE
              .withSuccess(test.success())
              .withFailure(test.failure().or(test.passed()));
        }

        @Override
        public String reasonFor(Status status) {
          return status == Status.FAILURE ? "it has not just begun to hold" : "";
        }

        @Override
        public Step step(Assembly a) {
          return new Rising(a.id(), a.child(0).step(), a.slots().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    boolean holds = condition.tick(run) == SUCCESS;
    boolean rose = holds && run.flag(wasFalse);
    run.setFlag(wasFalse, !holds);
    return run.settle(id, Codes.of(rose));
  }
}
