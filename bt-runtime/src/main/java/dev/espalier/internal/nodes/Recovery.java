package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/**
 * When its first child fails, runs its second and, if that succeeds, tries the first again on the
 * next tick, a limited number of times.
 */
public record Recovery(int id, Step main, Branch recover, CountPort retries, int left)
    implements Step {
  static final Signature.Port RETRIES = Signature.Port.count("retries", 0);

  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("recovery", Shape.CONTROL).children(2, 2, 0).reading(RETRIES)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return retrying(flow, PAUSE);
        }

        @Override
        public Bypass bypass() {
          return Bypass.AFTER_FAILURE;
        }

        @Override
        public Step step(Assembly a) {
          return new Recovery(
              a.id(),
              a.child(0).step(),
              a.child(1),
              CountPort.bind(a, RETRIES),
              a.progress().newNumber());
        }
      };

  /** Gives the outcomes where {@code gap} lies between a recovery and the retry. */
  static Outcomes retrying(Flow flow, Effect gap) {
    boolean retries = flow.count().most() > 0;
    Effect round = flow.child(0).failure().then(flow.child(1).success()).then(gap).when(retries);
    Outcomes main = flow.tick(0, round.anyTimes());
    Outcomes remedy = flow.tick(1, main.failure().when(retries));
    return main.withFailure(main.failure().or(remedy.failure()).or(remedy.skipped()))
        .withRunning(main.running().or(remedy.running()).or(round.when(gap.mayPause())));
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id)) {
      run.numbers[left] = retries.read(run);
    }
    if (!run.isRunning(recover.id())) {
      int status = main.tick(run);
      if (status != FAILURE || run.numbers[left] == 0) {
        return run.settle(id, status);
      }
      run.numbers[left] = run.numbers[left] - 1;
    }
    int recovered = recover.step().tick(run);
    return run.settle(id, recovered == SUCCESS || recovered == RUNNING ? RUNNING : FAILURE);
  }
}
