package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Decider;
import java.util.List;

/**
 * A fallback whose next run begins after the child that last succeeded. When all have failed, and
 * after a halt, it begins at the first again.
 */
public record RoundRobin(int id, List<Branch> children, int current, int tried, Decider decider)
    implements Step.Haltable {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("roundRobin", Shape.CONTROL, Trait.INSTANT_IF_CHILDREN_ARE)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return inTurn(flow);
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          return new RoundRobin(
              a.id(), a.children(), a.slots().newPlace(), a.progress().newNumber(), a.decider());
        }
      };

  /** Any child may be the first of a run, and each may follow any that did not succeed. */
  static Outcomes inTurn(Flow flow) {
    Effect tried = NEVER;
    for (int i = 0; i < flow.size(); i++) {
      tried = tried.or(flow.child(i).failure()).or(flow.child(i).skipped());
    }
    Outcomes last = flow.anyAfter(tried.when(flow.size() > 1).anyTimes());
    return last.withFailure(last.failure().or(last.skipped().when(last.failure().possible())));
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id)) {
      run.numbers[tried] = 0;
      // Marked first, so that a first tick that is cut short counts as a halt too.
      run.settle(id, RUNNING);
    }
    while (run.numbers[tried] < children.size()) {
      int index = (int) run.numbers[current] % children.size();
      int status = children.get(index).step().tick(run);
      run.numbers[current] = status == RUNNING ? index : index + 1;
      if (status == RUNNING || status == SUCCESS) {
        return run.settle(id, status);
      }
      if (status == FAILURE) {
        decider.note(run, index);
      }
      run.numbers[tried] = run.numbers[tried] + 1;
    }
    run.numbers[current] = 0;
    return run.settle(id, run.allChildrenSkipped(id) ? SKIPPED : FAILURE);
  }

  @Override
  public void halt(Run run) {
    run.numbers[current] = 0;
  }

  @Override
  public boolean hasHook() {
    return false;
  }
}
