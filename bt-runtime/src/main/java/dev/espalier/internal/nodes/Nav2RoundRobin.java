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
import dev.espalier.internal.state.Decider;
import dev.espalier.ports.InPort;
import java.util.List;

/**
 * Nav2's {@code RoundRobin}, which only XML makes. Unlike {@link RoundRobin}, a halt of the whole
 * tree rewinds it even between its runs, and a child's skip counts only in the tick that it came
 * in.
 */
public record Nav2RoundRobin(
    int id,
    List<Branch> children,
    InPort<Boolean> wraps,
    int current,
    int failed,
    int skipped,
    Decider decider)
    implements Step.Haltable {
  /** If this is wired and false, the node fails once its last child has had its turn. */
  public static final String WRAPS = "wrap_around";

  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("RoundRobin", Shape.CONTROL, Trait.INSTANT_IF_CHILDREN_ARE)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes turn = RoundRobin.inTurn(flow);
          boolean mayEnd = flow.plan().port(WRAPS) != null;
          return turn.withFailure(turn.failure().or(NOTHING.or(turn.skipped()).when(mayEnd)));
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          return new Nav2RoundRobin(
              a.id(),
              a.children(),
              a.input(WRAPS),
              a.assembler.schema.rewoundByHalt(a.slots().newPlace()),
              a.progress().newNumber(),
              a.progress().newNumber(),
              a.decider());
        }
      };

  @Override
  public int tick(Run run) {
    long[] numbers = run.numbers;
    if (run.begin(id)) {
      numbers[failed] = 0;
      numbers[skipped] = 0;
      // Marked first, so that a first tick that is cut short counts as a halt too.
      run.settle(id, RUNNING);
    }
    int size = children.size();
    while (numbers[failed] + numbers[skipped] < size && (numbers[current] < size || wraps(run))) {
      int index = (int) numbers[current] % size;
      int status = children.get(index).step().tick(run);
      numbers[current] = status == RUNNING ? index : index + 1;
      if (status == RUNNING || status == SUCCESS) {
        numbers[skipped] = 0;
        return run.settle(id, status);
      }
      if (status == FAILURE) {
        decider.note(run, index);
      }
      numbers[status == FAILURE ? failed : skipped]++;
    }
    numbers[current] = 0;
    return run.settle(id, numbers[skipped] == size ? SKIPPED : FAILURE);
  }

  private boolean wraps(Run run) {
    return !wraps.isSet(run) || wraps.getBoolean(run);
  }

  @Override
  public void halt(Run run) {
    run.numbers[current] = 0;
  }

  @Override
  public boolean hasHook() {
    return false;
  }
}
