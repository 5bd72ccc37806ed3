package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;

/**
 * The flow of a file's decorator that may answer in its child's place, or skip a child that runs.
 * No DSL method makes it; custom nodes flow like it.
 */
public final class Guarded {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("guarded", Shape.DECORATOR)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = flow.only();
          return child.or(new Outcomes(NOTHING, NOTHING, NOTHING.or(child.running()), NEVER));
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          throw new IllegalStateException("this kind is only a flow");
        }
      };

  private Guarded() {}
}
