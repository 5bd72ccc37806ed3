package dev.espalier.nodes;

import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.SKIPPED;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Codes;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;

/** Is SKIPPED once its child has succeeded or failed, until the tree is reset. */
public record RunOnce(int id, Branch child, int done) implements Step {
  public static Plan plan(Plan child) {
    return Plan.decorator("runOnce", child)
        .instantIfChildrenAre()
        .build(a -> new RunOnce(a.id(), a.child(0), a.slots().newByte()));
  }

  @Override
  public int tick(Run run) {
    if (run.flag(done)) {
      run.settle(child.id(), IDLE);
      return run.settle(id, SKIPPED);
    }
    int status = child.step().tick(run);
    run.setFlag(done, Codes.isDecided(status));
    return run.settle(id, status);
  }
}
