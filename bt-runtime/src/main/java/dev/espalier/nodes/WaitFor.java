package dev.espalier.nodes;

import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Role;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.time.Duration;

/** Is RUNNING for a time, then succeeds. */
public record WaitFor(int id, Timer timer) implements Step {
  public static Plan plan(Source<Duration> duration) {
    return Timer.reading(Plan.draft("waitFor", Role.ACTION), duration)
        .with(Trait.INFALLIBLE)
        .build(a -> new WaitFor(a.id(), Timer.bind(a)));
  }

  @Override
  public int tick(Run run) {
    if (!run.isRunning(id)) {
      timer.start(run);
    }
    return run.settle(id, timer.isUp(run) ? SUCCESS : RUNNING);
  }
}
