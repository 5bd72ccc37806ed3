package dev.espalier.nodes;

import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Codes;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import java.util.List;

/** Holds from when one condition is true until another is. Each tick asks only one of the two. */
public record Latch(int id, Branch set, Branch release, int latched) implements Step {
  public static Plan plan(Plan set, Plan release) {
    return Plan.control("latchUntil", List.of(set, release))
        .with(Trait.INSTANT)
        .build(a -> new Latch(a.id(), a.child(0), a.child(1), a.slots().newByte()));
  }

  @Override
  public int tick(Run run) {
    boolean holds;
    if (run.flag(latched)) {
      run.settle(set.id(), IDLE);
      holds = release.step().tick(run) != SUCCESS;
    } else {
      run.settle(release.id(), IDLE);
      holds = set.step().tick(run) == SUCCESS;
    }
    run.setFlag(latched, holds);
    return run.settle(id, Codes.of(holds));
  }
}
