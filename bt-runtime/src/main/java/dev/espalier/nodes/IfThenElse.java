package dev.espalier.nodes;

import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import java.util.List;

/** Asks its condition once, as it starts, and stays with the chosen branch until that ends. */
public record IfThenElse(int id, Step condition, Branch then, Step otherwise) implements Step {
  public static Plan plan(Plan condition, Plan then, Plan otherwise) {
    return Plan.control("ifThenElse", List.of(condition, then, otherwise))
        .instantIfChildrenAre()
        .build(a -> new IfThenElse(a.id(), a.child(0).step(), a.child(1), a.child(2).step()));
  }

  @Override
  public int tick(Run run) {
    boolean chosen = run.begin(id) ? condition.tick(run) == SUCCESS : run.isRunning(then.id());
    return run.settle(id, chosen ? then.step().tick(run) : otherwise.tick(run));
  }
}
