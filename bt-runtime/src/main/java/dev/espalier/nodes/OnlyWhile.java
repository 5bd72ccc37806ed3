package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Role;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import java.util.List;

/**
 * Checks its condition before each tick of its child. When it is false, halts the child and fails.
 */
public record OnlyWhile(int id, Step condition, Branch child) implements Step {
  public static Plan plan(Plan condition, Plan child) {
    return Plan.draft("onlyWhile", Role.DECORATOR)
        .children(List.of(condition, child))
        .instantIfChildrenAre()
        .build(a -> new OnlyWhile(a.id(), a.child(0).step(), a.child(1)));
  }

  @Override
  public int tick(Run run) {
    if (condition.tick(run) == SUCCESS) {
      return run.settle(id, child.step().tick(run));
    }
    run.dismiss(child.id());
    return run.settle(id, FAILURE);
  }
}
