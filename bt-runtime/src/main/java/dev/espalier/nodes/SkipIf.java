package dev.espalier.nodes;

import static dev.espalier.engine.Codes.SKIPPED;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Role;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import java.util.List;

/** Is SKIPPED if its condition holds when it starts. A running child is not checked again. */
public record SkipIf(int id, Step condition, Step child) implements Step {
  public static Plan plan(Plan condition, Plan child) {
    return Plan.draft("skipIf", Role.DECORATOR)
        .children(List.of(condition, child))
        .instantIfChildrenAre()
        .build(a -> new SkipIf(a.id(), a.child(0).step(), a.child(1).step()));
  }

  @Override
  public int tick(Run run) {
    boolean skip = run.begin(id) && condition.tick(run) == SUCCESS;
    return run.settle(id, skip ? SKIPPED : child.tick(run));
  }
}
