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

/** A sequence that keeps its place after a FAILURE or a halt, until it gets to its end. */
public record ResumingSequence(int id, List<Branch> children, int place, int ran) implements Step {
  public static Plan plan(List<Plan> children) {
    return Plan.control("resumingSequence", children)
        .instantIfChildrenAre()
        .build(
            a ->
                new ResumingSequence(
                    a.id(), a.children(), a.slots().newNumber(), a.slots().newByte()));
  }

  @Override
  public int tick(Run run) {
    run.begin(id);
    for (int i = (int) run.number(place); i < children.size(); i++) {
      run.setNumber(place, i);
      int status = children.get(i).step().tick(run);
      if (status == RUNNING || status == FAILURE) {
        return run.settle(id, status);
      }
      run.setFlag(ran, run.flag(ran) || status == SUCCESS);
    }
    int status = run.flag(ran) ? SUCCESS : SKIPPED;
    run.setNumber(place, 0);
    run.setFlag(ran, false);
    return run.settle(id, status);
  }
}
