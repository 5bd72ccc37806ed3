package dev.espalier.nodes;

import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;

/** Is RUNNING until its condition holds. */
public record WaitUntil(int id, Step condition) implements Step {
  public static Plan plan(Plan condition) {
    return Plan.decorator("waitUntil", condition)
        .build(a -> new WaitUntil(a.id(), a.child(0).step()));
  }

  @Override
  public int tick(Run run) {
    return run.settle(id, condition.tick(run) == SUCCESS ? SUCCESS : RUNNING);
  }
}
