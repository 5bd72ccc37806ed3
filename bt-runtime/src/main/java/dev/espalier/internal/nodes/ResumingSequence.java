package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.InOrder;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import java.util.List;

/** A sequence that keeps its place after a FAILURE or a halt, until it gets to its end. */
public record ResumingSequence(int id, List<Branch> children, int place, int ran) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("resumingSequence", Shape.SEQUENCE, Trait.INSTANT_IF_CHILDREN_ARE)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return InOrder.resuming(flow);
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          return new ResumingSequence(
              a.id(), a.children(), a.slots().newPlace(), a.slots().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    run.begin(id);
    for (int i = (int) run.numbers[place]; i < children.size(); i++) {
      run.numbers[place] = i;
      int status = children.get(i).step().tick(run);
      if (status == RUNNING || status == FAILURE) {
        return run.settle(id, status);
      }
      run.setFlag(ran, run.flag(ran) || status == SUCCESS);
    }
    int status = run.flag(ran) ? SUCCESS : SKIPPED;
    run.numbers[place] = 0;
    run.setFlag(ran, false);
    return run.settle(id, status);
  }
}
