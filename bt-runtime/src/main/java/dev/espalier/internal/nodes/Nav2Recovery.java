package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/**
 * Nav2's {@code RecoveryNode}, which only XML makes. Unlike {@link Recovery}, it retries within the
 * tick, and reads its limit on every tick. A run that ends because the recovery was skipped leaves
 * the retries that it has used to the next run, unless the whole tree is halted first.
 */
public record Nav2Recovery(int id, Step main, Branch recover, CountPort retries, int used)
    implements Step.Haltable {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("RecoveryNode", Shape.CONTROL, Trait.INSTANT_IF_CHILDREN_ARE)
              .children(2, 2, 0)
              .reading(Recovery.RETRIES)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return Recovery.retrying(flow, NOTHING);
        }

        @Override
        public Bypass bypass() {
          return Bypass.AFTER_FAILURE;
        }

        @Override
        public Step step(Assembly a) {
          return new Nav2Recovery(
              a.id(),
              a.child(0).step(),
              a.child(1),
              CountPort.bind(a, Recovery.RETRIES),
              a.assembler.schema.rewoundByHalt(a.slots().newNumber()));
        }
      };

  @Override
  public int tick(Run run) {
    run.begin(id);
    run.settle(id, RUNNING);
    for (int limit = retries.read(run); run.numbers[used] <= limit; run.numbers[used]++) {
      if (!run.isRunning(recover.id())) {
        int status = main.tick(run);
        if (status != FAILURE || run.numbers[used] == limit) {
          return status == RUNNING ? RUNNING : end(run, status);
        }
      }
      int recovered = recover.step().tick(run);
      if (recovered == SKIPPED) {
        return run.settle(id, FAILURE);
      }
      if (recovered != SUCCESS) {
        return recovered == RUNNING ? RUNNING : end(run, FAILURE);
      }
    }
    return end(run, FAILURE);
  }

  private int end(Run run, int status) {
    run.conclude(id, status);
    run.numbers[used] = 0;
    return status;
  }

  @Override
  public void halt(Run run) {
    run.numbers[used] = 0;
  }

  @Override
  public boolean hasHook() {
    return false;
  }
}
