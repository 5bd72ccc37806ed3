package dev.espalier.nodes;

import static dev.espalier.engine.Codes.RUNNING;

import dev.espalier.engine.Fault;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import java.util.Objects;

/** Runs clean-up once for each run of its child, however that ends. */
public record FinallyDo(int id, Step child, Runnable cleanUp) implements Step.Haltable {
  public static Plan plan(Plan child, Runnable cleanUp) {
    Objects.requireNonNull(cleanUp, "the clean-up is null");
    return Plan.decorator("finallyDo", child)
        .instantIfChildrenAre()
        .build(a -> new FinallyDo(a.id(), a.child(0).step(), cleanUp));
  }

  @Override
  public int tick(Run run) {
    // Marked first, so that a child that throws leaves this node to be halted.
    run.settle(id, RUNNING);
    int status = run.settle(id, child.tick(run));
    if (status != RUNNING) {
      try {
        cleanUp.run();
      } catch (Throwable thrown) {
        throw Fault.at(id, thrown);
      }
    }
    return status;
  }

  @Override
  public void halt(Run run) {
    cleanUp.run();
  }
}
