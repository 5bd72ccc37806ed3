package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.PAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.action.Worker;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.StopHook;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.InPort;
import java.util.List;

/**
 * Runs a stop hook once for each run of its child, however that ends. A pause runs it too. After
 * that the node fails, unless it is restartable and so goes on from its place.
 */
public record FinallyDo(int id, Step child, StopHook cleanUp, boolean restartable)
    implements Step.Haltable {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
              "finallyDo",
              Shape.DECORATOR,
              Trait.INSTANT_IF_CHILDREN_ARE,
              Trait.STOP_HOOK,
              Trait.LAMBDA,
              Trait.JAVA_ONLY)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return flow.only();
        }

        @Override
        public Step step(Assembly a) {

          return new FinallyDo(
              a.id(), a.child(0).step(), new Hook(a.lambda()), a.plan().has(Trait.RESTARTABLE));
        }
      };

  @Override
  public int tick(Run run) {
    if (run.state[id] == (RUNNING | PAUSED)) {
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
    Notes notes = run.notesIfAny();
    // A tree with no blocking action has not loaded that class.
    List<Worker<?>> stragglers =
        notes == null || notes.workers.isEmpty() ? List.of() : Worker.stragglingBelow(run, id);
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

  private record Hook(InPort<Runnable> code) implements StopHook {
    @Override
    public void stop(Run run) {
      code.get(run).run();
    }
  }
}
