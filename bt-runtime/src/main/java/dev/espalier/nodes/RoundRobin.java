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
 * A fallback whose next run begins after the child that last succeeded. When all have failed, and
 * after a halt, it begins at the first again.
 */
public record RoundRobin(int id, List<Branch> children, int current, int tried)
    implements Step.Haltable {
  public static Plan plan(List<Plan> children) {
    return Plan.control("roundRobin", children)
        .instantIfChildrenAre()
        .build(
            a ->
                new RoundRobin(a.id(), a.children(), a.slots().newNumber(), a.slots().newNumber()));
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id)) {
      run.setNumber(tried, 0);
      // Marked first, so that a first tick that is cut short counts as a halt too.
      run.settle(id, RUNNING);
    }
    while (run.number(tried) < children.size()) {
      int index = (int) run.number(current);
      int status = children.get(index).step().tick(run);
      if (status == RUNNING) {
        return run.settle(id, RUNNING);
      }
      run.setNumber(current, index + 1 == children.size() ? 0 : index + 1);
      if (status == SUCCESS) {
        return run.settle(id, SUCCESS);
      }
      run.setNumber(tried, run.number(tried) + 1);
    }
    run.setNumber(current, 0);
    return run.settle(id, run.allChildrenSkipped(id) ? SKIPPED : FAILURE);
  }

  @Override
  public void halt(Run run) {
    run.setNumber(current, 0);
  }
}
