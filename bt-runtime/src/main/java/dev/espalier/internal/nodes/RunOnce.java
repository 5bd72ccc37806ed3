package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.SKIPPED;

import dev.espalier.Status;
import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.InPort;

/** Is SKIPPED once its child has succeeded or failed, until the tree is reset. */
public record RunOnce(int id, Branch child, InPort<Boolean> skips, int result) implements Step {
  /** XML's port. If it is false, the node repeats its child's result and is not skipped. */
  public static final String SKIPS = "then_skip";

  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("runOnce", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = flow.only();
          Outcomes skipping =
              child.withSkipped(child.skipped().or(flow.remembered(child.finished())));
          Outcomes repeating =
              new Outcomes(
                  flow.remembered(child.success()), flow.remembered(child.failure()), NEVER, NEVER);
          return flow.plan().port(SKIPS) == null ? skipping : skipping.or(repeating);
        }

        @Override
        public Bypass bypass() {
          return Bypass.AFTER_FAILURE;
        }

        @Override
        public Restart restart() {
          return Restart.NEVER;
        }

        @Override
        public String reasonFor(Status status) {
          return status == Status.SKIPPED ? "it has run already" : "";
        }

        @Override
        public Step step(Assembly a) {
          return new RunOnce(a.id(), a.child(0), a.input(SKIPS), a.slots().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    if (run.state[result] != IDLE) {
      run.settle(child.id(), IDLE);
      return run.settle(
          id, !skips.isSet(run) || skips.getBoolean(run) ? SKIPPED : run.state[result]);
    }
    int status = child.step().tick(run);
    run.state[result] = (byte) (Codes.isDecided(status) ? status : IDLE);
    return run.settle(id, status);
  }
}
