package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;

import dev.espalier.engine.Codes;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.time.Duration;

/** Fails, without ticking its child, for a time after the child succeeded or failed. */
public record Cooldown(int id, Step child, Timer timer, int cooling) implements Step {
  public static Plan plan(Plan child, Source<Duration> duration) {
    return Timer.reading(Plan.decorator("cooldown", child), duration)
        .instantIfChildrenAre()
        .build(a -> new Cooldown(a.id(), a.child(0).step(), Timer.bind(a), a.slots().newByte()));
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id) && run.flag(cooling) && !timer.isUp(run)) {
      return run.settle(id, FAILURE);
    }
    int status = child.tick(run);
    run.setFlag(cooling, Codes.isDecided(status));
    if (run.flag(cooling)) {
      timer.start(run);
    }
    return run.settle(id, status);
  }
}
