package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Count;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Signature.Port;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs its child again, on the next tick, each time it ends with one status: the retries, the
 * repeats and untilFailure. A skipped child ends the loop as SKIPPED.
 */
public final class Loop extends BuiltIn {
  public static final BuiltIn RETRY =
      new Loop(loop("retry").reading(Port.count("attempts", 1)), FAILURE, SUCCESS);
  public static final BuiltIn REPEAT =
      new Loop(loop("repeat").reading(Port.count("times", 0)), SUCCESS, FAILURE);
  public static final BuiltIn RETRY_FOREVER = new Loop(loop("retryForever"), FAILURE, SUCCESS);
  public static final BuiltIn REPEAT_FOREVER = new Loop(loop("repeatForever"), SUCCESS, FAILURE);
  public static final BuiltIn UNTIL_FAILURE = new Loop(loop("untilFailure"), SUCCESS, SUCCESS);
  static final List<BuiltIn> KINDS =
      List.of(RETRY, REPEAT, RETRY_FOREVER, REPEAT_FOREVER, UNTIL_FAILURE);

  /** The child's status that asks for another round; also the result when none is left. */
  private final int again;

  /** The result when the child ends the other way. */
  private final int otherwise;

  private final @Nullable Port rounds;

  private Loop(Signature signature, int again, int otherwise) {
    super(signature);
    this.again = again;
    this.otherwise = otherwise;
    this.rounds = signature.ports().isEmpty() ? null : signature.ports().get(0);
  }

  private static Signature loop(String name) {
    return Signature.of(name, Shape.DECORATOR);
  }

  /** A retry is the mirror image of a repeat. */
  @Override
  public Outcomes outcomes(Flow flow) {
    Flow repeating = again == SUCCESS ? flow : flow.mirrored();
    Outcomes outcomes = rounds == null ? forever(repeating) : counted(repeating, rounds.least());
    return otherwise == FAILURE ? outcomes : outcomes.inverted();
  }

  private static Outcomes counted(Flow flow, int fewest) {
    Count rounds = flow.count();
    if (rounds.most() == 0) {
      return Outcomes.NONE.withSuccess(NOTHING);
    }
    Effect round = flow.child(0).success().then(PAUSE).when(rounds.most() > 1);
    Outcomes last = flow.tick(0, round.anyTimes());
    Effect success = rounds.least() > 1 ? round.then(last.success()) : last.success();
    return last.withSuccess(success.or(NOTHING.when(rounds.least(fewest) == 0)))
        .withRunning(last.running().or(round));
  }

  private static Outcomes forever(Flow flow) {
    Effect round = flow.child(0).success().then(PAUSE);
    Outcomes last = flow.tick(0, round.anyTimes());
    return last.withSuccess(NEVER).withRunning(last.running().or(round));
  }

  @Override
  public Bypass bypass() {
    return again == otherwise ? Bypass.AFTER_FAILURE : Bypass.OTHERWISE;
  }

  @Override
  public Step step(Assembly a) {
    return rounds == null
        ? new Rounds(a.id(), a.child(0).step(), again, otherwise, null, -1)
        : new Rounds(
            a.id(),
            a.child(0).step(),
            again,
            otherwise,
            CountPort.bind(a, rounds),
            a.progress().newNumber());
  }

  private record Rounds(
      int id, Step child, int again, int otherwise, @Nullable CountPort rounds, int left)
      implements Step {
    @Override
    public int tick(Run run) {
      if (rounds != null && run.begin(id)) {
        run.numbers[left] = rounds.read(run);
        if (run.numbers[left] == 0) {
          return run.settle(id, again);
        }
      }
      int status = child.tick(run);
      if (status != again) {
        return run.settle(id, Codes.isDecided(status) ? otherwise : status);
      }
      return run.settle(id, rounds != null && --run.numbers[left] == 0 ? again : RUNNING);
    }
  }
}
