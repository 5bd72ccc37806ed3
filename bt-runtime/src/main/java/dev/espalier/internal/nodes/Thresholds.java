package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides a parallel by counting. If both thresholds are reached in one tick, it succeeds. */
record Thresholds(int id, @Nullable CountPort succeedAt, @Nullable CountPort failAt)
    implements Parallel.Verdict {
  @Override
  public int of(Run run, List<Branch> children) {
    int all = children.size();
    int successes = 0;
    int failures = 0;
    boolean anyRunning = false;
    for (int i = 0; i < all; i++) {
      int status = run.statusOf(children.get(i).id());
      successes += status == SUCCESS ? 1 : 0;
      failures += status == FAILURE ? 1 : 0;
      anyRunning |= status == RUNNING;
    }
    if (!anyRunning && successes + failures == 0) {
      return SKIPPED;
    }
    if (succeedAt == null) {
      if (failures >= (failAt == null ? 1 : read(failAt, run, all))) {
        return FAILURE;
      }
      return anyRunning ? RUNNING : Codes.of(successes > 0);
    }
    int needed = read(succeedAt, run, all);
    if (successes >= needed) {
      return SUCCESS;
    }
    boolean lost =
        all - failures < needed || (failAt != null && failures >= read(failAt, run, all));
    return anyRunning && !lost ? RUNNING : FAILURE;
  }

  private int read(CountPort threshold, Run run, int children) {
    int value = threshold.read(run);
    if (value > children) {
      throw Fault.at(
          id,
          new IllegalArgumentException(
              threshold.port().name()
                  + " is "
                  + value
                  + ", but there are only "
                  + children
                  + " children"));
    }
    return value;
  }
}
