package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.RUNNING;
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

/** Ticks its child, and if that is still running when the time is up, halts it and succeeds. */
public record ForAtMost(int id, Step child, Timer limit) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("forAtMost", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE)
              .reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = flow.only();
          return child.withSuccess(child.success().or(child.running()));
        }

        @Override
        public String reasonFor(Status status) {
          return status == Status.SUCCESS ? "its time was up" : "";
        }

        @Override
        public Step step(Assembly a) {
          return new ForAtMost(a.id(), a.child(0).step(), Timer.bind(a));
        }
      };

  @Override
  public int tick(Run run) {
    if (!run.isRunning(id)) {
      limit.start(run);
    }
    int status = child.tick(run);
    return run.conclude(id, status == RUNNING && limit.isUp(run) ? SUCCESS : status);
  }
}
