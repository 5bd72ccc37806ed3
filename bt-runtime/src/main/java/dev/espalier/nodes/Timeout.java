package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;

import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.time.Duration;

/** Halts its child and fails on the first tick after its time is up, without ticking the child. */
public record Timeout(int id, Step child, Timer limit) implements Step {
  public static Plan plan(Plan child, Source<Duration> limit) {
    return Timer.reading(Plan.decorator("timeout", child), limit)
        .instantIfChildrenAre()
        .build(a -> new Timeout(a.id(), a.child(0).step(), Timer.bind(a)));
  }

  @Override
  public int tick(Run run) {
    if (!run.isRunning(id)) {
      limit.start(run);
    } else if (limit.isUp(run)) {
      return run.conclude(id, FAILURE);
    }
    return run.settle(id, child.tick(run));
  }
}
