package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SKIPPED;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import java.util.List;

/**
 * A sequence that keeps ticking its earlier children while a later one runs. An earlier child that
 * runs again holds nothing up, but one that fails ends it.
 */
public record PipelineSequence(int id, List<Branch> children, int furthest) implements Step {
  public static Plan plan(List<Plan> children) {
    return Plan.control("pipelineSequence", children)
        .with(Plan.Trait.PIPELINED)
        .instantIfChildrenAre()
        .build(a -> new PipelineSequence(a.id(), a.children(), a.slots().newNumber()));
  }

  @Override
  public int tick(Run run) {
    boolean starting = run.begin(id);
    if (starting) {
      run.setNumber(furthest, 0);
    }
    for (int i = 0; i < children.size(); i++) {
      int status = children.get(i).step().tick(run);
      if (status == FAILURE) {
        return run.conclude(id, FAILURE);
      }
      if (status == RUNNING && i >= run.number(furthest)) {
        run.setNumber(furthest, i);
        return run.settle(id, RUNNING);
      }
    }
    return run.conclude(id, run.allChildrenSkipped(id) ? SKIPPED : SUCCESS);
  }
}
