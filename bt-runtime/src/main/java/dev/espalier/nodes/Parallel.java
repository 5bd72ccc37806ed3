package dev.espalier.nodes;

import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SKIPPED;

import dev.espalier.engine.Assembly;
import dev.espalier.engine.Branch;
import dev.espalier.engine.Codes;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ticks each child that has not finished, then decides, then halts the rest: parallel,
 * reactiveParallel, race and deadline. A skipped child has not finished, so it is asked again.
 */
public record Parallel(int id, List<Branch> children, boolean reactive, Verdict verdict)
    implements Step {
  private static final String SUCCEED_AT = "succeedAt";
  private static final String FAIL_AT = "failAt";

  /** Decides from the statuses that the children have stored. */
  interface Verdict {
    int of(Run run, List<Branch> children);
  }

  public static Plan counting(String kind, List<Plan> children, boolean reactive) {
    return draft(kind, children)
        .build(
            a ->
                new Parallel(
                    a.id(),
                    a.children(),
                    reactive,
                    new Thresholds(a.id(), threshold(a, SUCCEED_AT), threshold(a, FAIL_AT))));
  }

  public static Plan succeedAt(Plan parallel, Source<Integer> successes) {
    return parallel.edit().reads(SUCCEED_AT, successes).build(parallel.logic());
  }

  public static Plan failAt(Plan parallel, Source<Integer> failures) {
    return parallel.edit().reads(FAIL_AT, failures).build(parallel.logic());
  }

  public static Plan race(List<Plan> children) {
    return draft("race", children)
        .build(a -> new Parallel(a.id(), a.children(), false, Parallel::firstToFinish));
  }

  public static Plan deadline(List<Plan> mainFirst) {
    return draft("deadline", mainFirst)
        .build(
            a ->
                new Parallel(
                    a.id(), a.children(), false, (run, all) -> run.statusOf(all.get(0).id())));
  }

  private static Plan.Draft draft(String kind, List<Plan> children) {
    return Plan.control(kind, children).with(Trait.CONCURRENT).instantIfChildrenAre();
  }

  private static @Nullable Count threshold(Assembly assembly, String port) {
    return assembly.plan().port(port) == null ? null : Count.bind(assembly, port, 1);
  }

  @Override
  public int tick(Run run) {
    boolean all = run.begin(id) || reactive;
    for (int i = 0; i < children.size(); i++) {
      Branch child = children.get(i);
      if (all || !Codes.isDecided(run.statusOf(child.id()))) {
        child.step().tick(run);
      }
    }
    return run.conclude(id, verdict.of(run, children));
  }

  private static int firstToFinish(Run run, List<Branch> children) {
    int result = SKIPPED;
    for (int i = 0; i < children.size(); i++) {
      int status = run.statusOf(children.get(i).id());
      if (Codes.isDecided(status)) {
        return status;
      }
      result = status == RUNNING ? RUNNING : result;
    }
    return result;
  }
}
