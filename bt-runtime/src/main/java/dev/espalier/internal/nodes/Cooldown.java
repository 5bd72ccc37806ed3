package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.state.Codes.FAILURE;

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

/** Fails, without ticking its child, for a time after the child succeeded or failed. */
public record Cooldown(int id, Step child, Timer timer, int cooling) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("cooldown", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE)
              .reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = flow.only();
          flow.readsAfter(child.finished());
          return child.withFailure(child.failure().or(NOTHING));
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public String reasonFor(Status status) {
          return status == Status.FAILURE ? "still cooling down" : "";
        }

        @Override
        public Step step(Assembly a) {
          return new Cooldown(a.id(), a.child(0).step(), Timer.bind(a), a.slots().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    if (run.begin(id) && run.flag(cooling) && !timer.isUp(run)) {
      return run.settle(id, FAILURE);
    }
    int status = child.tick(run);
    run.setFlag(cooling, Codes.isDecided(status));
    if (run.flag(cooling)) {
      timer.start(run);
    }
    return run.settle(id, status);
  }
}
