package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.state.Codes.IDLE;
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
import dev.espalier.internal.state.Codes;

/** Holds from when one condition is true until another is. Each tick asks only one of the two. */
public record LatchUntil(int id, Branch set, Branch release, int latched) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("latchUntil", Shape.CONTROL, Trait.INSTANT).children(2, 2, 2)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes set = flow.tick(0, NOTHING);
          Outcomes release = flow.tick(1, flow.remembered(set.success()));
          return new Outcomes(
              set.success().or(release.failure()),
              set.failure().or(release.success()),
              NEVER,
              NEVER);
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          return new LatchUntil(a.id(), a.child(0), a.child(1), a.slots().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    boolean holds;
    if (run.flag(latched)) {
      run.settle(set.id(), IDLE);
      holds = release.step().tick(run) != SUCCESS;
    } else {
      run.settle(release.id(), IDLE);
      holds = set.step().tick(run) == SUCCESS;
    }
    run.setFlag(latched, holds);
    return run.settle(id, Codes.of(holds));
  }
}
