package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;

import dev.espalier.debug.Shape;
import dev.espalier.internal.action.Actuators;
import dev.espalier.internal.action.Preparation;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.check.SideBySide;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Signature.Port;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Decider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ticks each child that has not finished, then decides, then halts the rest: parallel,
 * reactiveParallel, race and deadline. A skipped child has not finished, so it is asked again.
 */
public final class Parallel extends BuiltIn {
  public static final Port SUCCEED_AT = Port.count("succeedAt", 1).optional();
  public static final Port FAIL_AT = Port.count("failAt", 1).optional();
  public static final BuiltIn PARALLEL = new Parallel("parallel", Ending.BY_COUNT, false);
  public static final BuiltIn REACTIVE = new Parallel("reactiveParallel", Ending.BY_COUNT, true);
  public static final BuiltIn RACE = new Parallel("race", Ending.AS_FIRST_TO_FINISH, false);
  public static final BuiltIn DEADLINE = new Parallel("deadline", Ending.AS_FIRST_CHILD, false);
  static final List<BuiltIn> KINDS = List.of(PARALLEL, REACTIVE, RACE, DEADLINE);

  private enum Ending {
    BY_COUNT,
    AS_FIRST_TO_FINISH,
    AS_FIRST_CHILD
  }

  /** Decides from the statuses that the children have stored. */
  interface Verdict {
    int of(Run run, List<Branch> children);
  }

  private final Ending ending;
  private final boolean restarts;

  private Parallel(String name, Ending ending, boolean restarts) {
    super(
        Signature.of(name, Shape.PARALLEL, Trait.CONCURRENT, Trait.INSTANT_IF_CHILDREN_ARE)
            .reading(ending == Ending.BY_COUNT ? new Port[] {SUCCEED_AT, FAIL_AT} : new Port[0]));
    this.ending = ending;
    this.restarts = restarts;
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    SideBySide branches = new SideBySide(flow, restarts);
    if (ending == Ending.BY_COUNT) {
      return branches.counted();
    }
    return ending == Ending.AS_FIRST_CHILD ? branches.deadline() : branches.race();
  }

  @Override
  public Step step(Assembly a) {
    Verdict verdict =
        ending == Ending.BY_COUNT
            ? new Thresholds(a.id(), threshold(a, SUCCEED_AT), threshold(a, FAIL_AT))
            : new First(ending == Ending.AS_FIRST_CHILD);
    return new Together(
        a.id(),
        a.children(),
        restarts,
        verdict,
        Actuators.atStartOf(a),
        ending == Ending.BY_COUNT ? a.decider() : Decider.UNASKED);
  }

  private static @Nullable CountPort threshold(Assembly assembly, Port port) {
    return assembly.plan().port(port.name()) == null ? null : CountPort.bind(assembly, port);
  }

  private record First(boolean child) implements Verdict {
    @Override
    public int of(Run run, List<Branch> children) {
      return child ? run.statusOf(children.get(0).id()) : firstToFinish(run, children);
    }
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

  private record Together(
      int id,
      List<Branch> children,
      boolean restarts,
      Verdict verdict,
      Preparation atStart,
      Decider decider)
      implements Step {
    @Override
    public int tick(Run run) {
      boolean starting = run.begin(id);
      if (starting) {
        atStart.apply(run);
      }
      boolean anyFailed = false;
      for (int i = 0; i < children.size(); i++) {
        Branch child = children.get(i);
        if (starting || restarts || !Codes.isDecided(run.statusOf(child.id()))) {
          if (child.step().tick(run) == Codes.FAILURE && !anyFailed) {
            anyFailed = true;
            decider.note(run, i);
          }
        }
      }
      return run.conclude(id, verdict.of(run, children));
    }
  }
}
