package dev.espalier.internal.nodes;

import static dev.espalier.internal.nodes.RealPort.Range.NOT_NEGATIVE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Decider;
import dev.espalier.internal.state.Dice;
import java.util.List;

/** A sequence or a fallback that draws each next child from those that have not had their turn. */
public final class RandomOrder extends BuiltIn {
  public static final RandomOrder SEQUENCE = new RandomOrder("randomSequence", SUCCESS);
  public static final RandomOrder FALLBACK = new RandomOrder("randomFallback", FAILURE);
  static final List<RandomOrder> KINDS = List.of(SEQUENCE, FALLBACK);

  /** The status at which it goes on to another child. */
  private final int passes;

  private RandomOrder(String name, int passes) {
    super(Signature.of(name, Shape.CONTROL, Trait.INSTANT_IF_CHILDREN_ARE));
    this.passes = passes;
  }

  /** The tag has no ports, so a file cannot hold the weights. */
  public Plan weighted(List<Source<Double>> weights, List<Plan> children) {
    return draft(children)
        .ports(NOT_NEGATIVE.numbered("weight", weights))
        .with(Trait.JAVA_ONLY)
        .build();
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    return passes == SUCCESS
        ? AnyOrder.sequence(flow)
        : AnyOrder.sequence(flow.mirrored()).inverted();
  }

  @Override
  public Bypass bypass() {
    return passes == SUCCESS ? Bypass.OTHERWISE : Bypass.AFTER_FAILURE;
  }

  @Override
  public Restart restart() {
    return Restart.SOMETIMES;
  }

  @Override
  public Step step(Assembly a) {
    List<RealPort> weights =
        a.plan().ports().isEmpty() ? List.of() : RealPort.bindNumbered(a, NOT_NEGATIVE);
    return new Walk(
        a.id(),
        passes,
        a.children(),
        weights,
        a.assembler.dice(),
        a.progress().newPlace(),
        a.decider());
  }

  /** The children that have not had their turn are the IDLE ones, so no order needs to be kept. */
  private record Walk(
      int id,
      int passes,
      List<Branch> children,
      List<RealPort> weights,
      Dice dice,
      int current,
      Decider decider)
      implements Step {
    private static final int NONE = -1;

    @Override
    public int tick(Run run) {
      int index = run.begin(id) ? drawFirst(run) : (int) run.numbers[current];
      for (; index != NONE; index = draw(run)) {
        run.numbers[current] = index;
        int status = children.get(index).step().tick(run);
        if (status == FAILURE) {
          decider.note(run, index);
        }
        if (status != passes && status != SKIPPED) {
          return run.settle(id, status);
        }
      }
      return run.settle(id, run.allChildrenSkipped(id) ? SKIPPED : passes);
    }

    /** Gives what {@link #draw} would, without looking for the children that are left. */
    private int drawFirst(Run run) {
      return weights.isEmpty() && children.size() > 1
          ? dice.below(run, children.size())
          : draw(run);
    }

    private int draw(Run run) {
      return weights.isEmpty() ? drawEvenly(run) : drawByWeight(run);
    }

    private int drawEvenly(Run run) {
      int left = 0;
      for (int i = 0; i < children.size(); i++) {
        left += countIfLeft(run, i);
      }
      if (left == 0) {
        return NONE;
      }
      int toPass = left > 1 ? dice.below(run, left) : 0;
      // Counted in arithmetic, since the processor could predict no branch on a random number.
      int index = 0;
      for (int i = 0; i < children.size(); i++) {
        toPass -= countIfLeft(run, i);
        index += ~toPass >>> 31;
      }
      return index;
    }

    /** Each child displaces the choice so far by its share, so each weight is read only once. */
    private int drawByWeight(Run run) {
      int chosen = NONE;
      double total = 0;
      for (int i = 0; i < children.size(); i++) {
        if (countIfLeft(run, i) == 1) {
          double weight = weights.get(i).read(run);
          total += weight;
          if (chosen == NONE || dice.fraction(run) * total < weight) {
            chosen = i;
          }
        }
      }
      return chosen;
    }

    /** Gives 1 for an IDLE child, which has the only status that is zero, and else 0. */
    private int countIfLeft(Run run, int index) {
      return (run.statusOf(children.get(index).id()) - 1) >>> 31;
    }
  }
}
