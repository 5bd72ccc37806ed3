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

/**
 * A sequence that keeps ticking its earlier children while a later one runs. An earlier child that
 * runs again holds nothing up, but one that fails ends it.
 */
public record PipelineSequence(int id, List<Branch> children, int furthest) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
              "pipelineSequence", Shape.SEQUENCE, Trait.INSTANT_IF_CHILDREN_ARE, Trait.PIPELINED)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return InOrder.pipeline(flow);
        }

        @Override
        public Step step(Assembly a) {
          return new PipelineSequence(a.id(), a.children(), a.progress().newPlace());
        }
      };

  @Override
  public int tick(Run run) {
    boolean starting = run.begin(id);
    if (starting) {
      run.numbers[furthest] = 0;
    }
    for (int i = 0; i < children.size(); i++) {
      int status = children.get(i).step().tick(run);
      if (status == FAILURE) {
        return run.conclude(id, FAILURE);
      }
      if (status == RUNNING && i >= run.numbers[furthest]) {
        run.numbers[furthest] = i;
        return run.settle(id, RUNNING);
      }
    }
    return run.conclude(id, run.allChildrenSkipped(id) ? SKIPPED : SUCCESS);
  }
}
