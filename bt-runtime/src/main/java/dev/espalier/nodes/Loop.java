package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Codes;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import org.jspecify.annotations.Nullable;

/**
 * Runs its child again, on the next tick, each time it ends with one status: the retries, the
 * repeats and untilFailure. A skipped child ends the loop as SKIPPED.
 *
 * @param again the child's status that asks for another round; also the result when none is left
 * @param otherwise the result when the child ends the other way
 * @param rounds how many there are, or null for no end
 */
public record Loop(int id, Step child, int again, int otherwise, @Nullable Count rounds, int left)
    implements Step {
  public static Plan retry(Plan child, Source<Integer> attempts) {
    return counted(Plan.decorator("retry", child), "attempts", 1, attempts, FAILURE, SUCCESS);
  }

  public static Plan repeat(Plan child, Source<Integer> times) {
    return counted(Plan.decorator("repeat", child), "times", 0, times, SUCCESS, FAILURE);
  }

  public static Plan endless(String kind, Plan child, int again, int otherwise) {
    return Plan.decorator(kind, child)
        .build(a -> new Loop(a.id(), a.child(0).step(), again, otherwise, null, -1));
  }

  private static Plan counted(
      Plan.Draft draft, String port, int least, Source<Integer> count, int again, int otherwise) {
    return draft
        .reads(port, Count.atLeast(least, port, count))
        .build(
            a ->
                new Loop(
                    a.id(),
                    a.child(0).step(),
                    again,
                    otherwise,
                    Count.bind(a, port, least),
                    a.slots().newNumber()));
  }

  @Override
  public int tick(Run run) {
    if (rounds != null && run.begin(id)) {
      run.setNumber(left, rounds.read(run));
      if (run.number(left) == 0) {
        return run.settle(id, again);
      }
    }
    int status = child.tick(run);
    if (status != again) {
      return run.settle(id, Codes.isDecided(status) ? otherwise : status);
    }
    if (rounds == null) {
      return run.settle(id, RUNNING);
    }
    run.setNumber(left, run.number(left) - 1);
    return run.settle(id, run.number(left) == 0 ? again : RUNNING);
  }
}
