package dev.espalier.nodes;

import static dev.espalier.engine.Codes.PAUSED;
import static dev.espalier.engine.Codes.RUNNING;

import dev.espalier.engine.Fault;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import dev.espalier.engine.StopHook;
import dev.espalier.engine.Worker;
import java.util.List;
import java.util.Objects;

/**
 * Runs a stop hook once for each run of its child, however that ends. A pause runs it too. After
 * that the node fails, unless it is restartable and so goes on from its place.
 */
public record FinallyDo(int id, Step child, StopHook cleanUp, boolean restartable)
    implements Step.Haltable {
  public static Plan plan(Plan child, Runnable cleanUp) {
    Objects.requireNonNull(cleanUp, "the clean-up is null");
    StopHook hook = run -> cleanUp.run();
    return Plan.decorator("finallyDo", child)
        .instantIfChildrenAre()
        .with(Plan.Trait.STOP_HOOK)
        .build(
            a ->
                new FinallyDo(
                    a.id(), a.child(0).step(), hook, a.plan().has(Plan.Trait.RESTARTABLE)));
  }

  @Override
  public int tick(Run run) {
    if (run.is(id, RUNNING | PAUSED)) {
      return run.failAfterPause(id);
    }
    run.checkNotAbandoned();
    // Marked first, so that a child that throws leaves this node to be halted.
    run.settle(id, RUNNING);
    int status = child.tick(run);
    if (status != RUNNING) {
      run.checkNotAbandoned();
      run.settle(id, status);
      try {
        halt(run);
      } catch (Fault fault) {
        throw Fault.at(id, fault);
      }
    }
    return status;
  }

  @Override
  public void halt(Run run) {
    List<Worker<?>> stragglers = Worker.stragglingBelow(run, id);
    try {
      StopHook.run(cleanUp, run);
    } finally {
      for (int i = 0; i < stragglers.size(); i++) {
        stragglers.get(i).repeatAfterwards(cleanUp);
      }
    }
  }

  @Override
  public InPause inPause() {
    return restartable ? InPause.KEEPS_PLACE_AFTER_HOOK : InPause.IS_HALTED;
  }
}
