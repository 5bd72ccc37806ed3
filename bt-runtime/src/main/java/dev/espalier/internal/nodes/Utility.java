package dev.espalier.internal.nodes;

import static dev.espalier.internal.nodes.RealPort.Range.ANY;
import static dev.espalier.internal.nodes.RealPort.Range.NOT_NEGATIVE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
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
import dev.espalier.internal.state.Schema;
import java.util.List;

/**
 * A reactive fallback whose order is that of its children's scores, with the margin added to the
 * running child's.
 *
 * @param current the slot of the running child's index
 * @param ranks the first of the slots that hold this tick's scores, so that each is read only once
 */
public record Utility(
    int id,
    List<Branch> children,
    List<RealPort> scores,
    RealPort margin,
    int current,
    int ranks,
    Decider decider)
    implements Step {
  private static final String MARGIN = "margin";
  private static final double DEFAULT_MARGIN = 0.1;
  private static final int NONE = -1;

  /** The rank of a child that this tick has tried. No score is NaN. */
  private static final double TRIED = Double.NaN;

  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
              "utility",
              Shape.CONTROL,
              Trait.INSTANT_IF_CHILDREN_ARE,
              Trait.RANKED,
              Trait.JAVA_ONLY)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return AnyOrder.reactiveSequence(flow.mirrored()).inverted();
        }

        @Override
        public Bypass bypass() {
          return Bypass.AFTER_FAILURE;
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          int current = a.progress().newPlace();
          for (int i = 0; i < a.site.children.length; i++) {
            a.slots().add(Schema.Array.NUMBERS, Schema.Content.CACHE);
          }
          return new Utility(
              a.id(),
              a.children(),
              RealPort.bindNumbered(a, ANY),
              RealPort.bind(a, MARGIN, NOT_NEGATIVE),
              current,
              current + 1,
              a.decider());
        }
      };

  public static Plan plan(List<Source<Double>> scores, List<Plan> children) {
    return KIND.draft(children)
        .ports(ANY.numbered("score", scores))
        .reads(MARGIN, new Source.Constant<>(DEFAULT_MARGIN))
        .build();
  }

  public static Plan withMargin(Plan utility, Source<?> margin) {
    NOT_NEGATIVE.checkIfConstant(MARGIN, margin);
    return utility.edit().reads(MARGIN, margin).build();
  }

  @Override
  public int tick(Run run) {
    int running = run.begin(id) ? NONE : (int) run.numbers[current];
    double lead = margin.read(run);
    for (int i = 0; i < scores.size(); i++) {
      rank(run, i, scores.get(i).read(run) + (i == running ? lead : 0));
    }
    for (int best = best(run, running); best != NONE; best = best(run, running)) {
      int status = children.get(best).step().tick(run);
      if (status == RUNNING || status == SUCCESS) {
        // Only now, so that a better option whose guard fails does not disturb the running one.
        if (running != NONE && running != best) {
          run.halt(children.get(running).id());
        }
        run.numbers[current] = best;
        return run.settle(id, status);
      }
      if (status == FAILURE) {
        decider.note(run, best);
      }
      rank(run, best, TRIED);
    }
    return run.settle(id, run.allChildrenSkipped(id) ? SKIPPED : FAILURE);
  }

  private void rank(Run run, int child, double rank) {
    run.numbers[ranks + child] = Double.doubleToRawLongBits(rank);
  }

  /** A tie goes to the running child, and else to the leftmost. */
  private int best(Run run, int running) {
    int best = NONE;
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < children.size(); i++) {
      double rank = Double.longBitsToDouble(run.numbers[ranks + i]);
      if (rank > highest || (rank == highest && (best == NONE || i == running))) {
        best = i;
        highest = rank;
      }
    }
    return best;
  }
}
