package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;

/** Is SKIPPED if its condition holds when it starts. A running child is not checked again. */
public record SkipIf(int id, Step condition, Step child) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("skipIf", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE)
              .children(2, 2, 1)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes test = flow.tick(0, NOTHING);
          return flow.tick(1, test.failure().or(test.skipped()))
              .or(new Outcomes(NEVER, NEVER, test.success(), test.running()));
        }

        @Override
        public Bypass bypass() {
          return Bypass.BY_SKIPPING;
        }

        @Override
        public Step step(Assembly a) {
          return new SkipIf(a.id(), a.child(0).step(), a.child(1).step());
        }
      };

  @Override
  public int tick(Run run) {
    boolean skip = run.begin(id) && condition.tick(run) == SUCCESS;
    return run.settle(id, skip ? SKIPPED : child.tick(run));
  }
}
