package dev.espalier.internal.nodes;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;

/** Marks the actions below it as ones that wait for nothing. It does nothing itself. */
public record Urgent(int id, Step child) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
              "urgent",
              Shape.DECORATOR,
              Trait.INSTANT_IF_CHILDREN_ARE,
              Trait.RESTATES,
              Trait.URGENT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return flow.only();
        }

        @Override
        public Step step(Assembly a) {
          return new Urgent(a.id(), a.child(0).step());
        }
      };

  @Override
  public int tick(Run run) {
    return run.settle(id, child.tick(run));
  }
}
