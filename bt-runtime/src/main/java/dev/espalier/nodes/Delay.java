package dev.espalier.nodes;

import static dev.espalier.engine.Codes.RUNNING;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.time.Duration;

/** Is RUNNING for a time before each run of its child. */
public record Delay(int id, Branch child, Timer timer) implements Step {
  public static Plan plan(Plan child, Source<Duration> delay) {
    return Timer.reading(Plan.decorator("delay", child), delay)
        .build(a -> new Delay(a.id(), a.child(0), Timer.bind(a)));
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id)) {
      timer.start(run);
    }
    boolean waiting = !run.isRunning(child.id()) && !timer.isUp(run);
    return run.settle(id, waiting ? RUNNING : child.step().tick(run));
  }
}
