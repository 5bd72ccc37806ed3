package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;

import dev.espalier.Status;
import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import java.util.concurrent.TimeoutException;

/** Halts its child and fails on the first tick after its time is up, without ticking the child. */
public record Timeout(int id, Step child, Timer limit) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("timeout", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE)
              .reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = flow.only();
          return child.withFailure(child.failure().or(child.running()));
        }

        @Override
        public String reasonFor(Status status) {
          return status == Status.FAILURE ? "time ran out" : "";
        }

        @Override
        public Throwable newCause(Plan plan) {
          return new TimeoutException(plan.children().get(0).name() + " did not finish in time");
        }

        @Override
        public Step step(Assembly a) {
          return new Timeout(a.id(), a.child(0).step(), Timer.bind(a));
        }
      };

  @Override
  public int tick(Run run) {
    if (!run.isRunning(id)) {
      limit.start(run);
    } else if (limit.isUp(run)) {
      return run.conclude(id, FAILURE);
    }
    return run.settle(id, child.tick(run));
  }
}
