package dev.espalier.nodes;

import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.RUNNING;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.time.Duration;

/** Starts its child at most once per period, and is RUNNING while it waits for that. */
public record RateLimit(int id, Branch child, Timer period, int started) implements Step {
  public static Plan plan(Plan child, Source<Duration> period) {
    return Timer.reading(Plan.decorator("rateLimit", child), period)
        .build(a -> new RateLimit(a.id(), a.child(0), Timer.bind(a), a.slots().newByte()));
  }

  @Override
  public int tick(Run run) {
    if (!run.isRunning(child.id())) {
      if (run.flag(started) && !period.isUp(run)) {
        run.settle(child.id(), IDLE);
        return run.settle(id, RUNNING);
      }
      run.setFlag(started, true);
      period.start(run);
    }
    return run.settle(id, child.step().tick(run));
  }
}
