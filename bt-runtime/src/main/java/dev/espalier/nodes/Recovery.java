package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.util.List;

/**
 * When its first child fails, runs its second and, if that succeeds, tries the first again on the
 * next tick, a limited number of times.
 */
public record Recovery(int id, Step main, Branch recover, Count retries, int left) implements Step {
  private static final String RETRIES = "retries";

  public static Plan plan(Source<Integer> retries, Plan main, Plan recover) {
    return Plan.control("recovery", List.of(main, recover))
        .reads(RETRIES, Count.atLeast(0, RETRIES, retries))
        .build(
            a ->
                new Recovery(
                    a.id(),
                    a.child(0).step(),
                    a.child(1),
                    Count.bind(a, RETRIES, 0),
                    a.slots().newNumber()));
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id)) {
      run.setNumber(left, retries.read(run));
    }
    if (!run.isRunning(recover.id())) {
      int status = main.tick(run);
      if (status != FAILURE || run.number(left) == 0) {
        return run.settle(id, status);
      }
      run.setNumber(left, run.number(left) - 1);
    }
    int recovered = recover.step().tick(run);
    return run.settle(id, recovered == SUCCESS || recovered == RUNNING ? RUNNING : FAILURE);
  }
}
