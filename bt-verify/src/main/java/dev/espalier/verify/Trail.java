package dev.espalier.verify;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Nav2Recovery;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.verify.graph.Bytes;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows a tick down the tree, so that two paths can be merged in the middle of it.
 *
 * <p>There, the future depends on the tree's arrays, on which node is about to be ticked, and on
 * the local variables of the parents above it. Most built-in parents have none that the arrays do
 * not imply. For the others, this keeps all that they have seen since they were called.
 */
final class Trail {
  /** What those parents have seen, outermost first. */
  final Bytes seen = new Bytes();

  /** Whether any path has come to each site. */
  final boolean[] reached;

  /** Hears of each node that is about to be ticked, where paths may be merged. */
  Consumer<Site> atMergePoint = site -> {};

  private final Guesses guesses;
  private @Nullable Fingerprint fingerprint;
  private @Nullable Visit top;

  /** False in a clean-up that has outlived its node: the engine's own loop is on the stack then. */
  private boolean fromRoot;

  Trail(Guesses guesses) {
    this.guesses = guesses;
    reached = new boolean[guesses.query.sites().size()];
  }

  /** Takes what reads the arrays, which can be made only once the program has been assembled. */
  void readWith(Fingerprint reader) {
    fingerprint = reader;
  }

  Step following(Site site, Step step) {
    return new Visit(site, step);
  }

  void beginTick() {
    top = null;
    seen.cutTo(0);
  }

  @Nullable Site top() {
    return top == null ? null : top.site;
  }

  void notePick(int pick) {
    if (top != null && top.hasLocals) {
      seen.add(2L * pick);
    }
  }

  private final class Visit implements Step {
    private final Site site;
    private final Step step;
    private final boolean guessed;
    private final boolean custom;
    private final boolean copiesState;
    private final boolean hasLocals;

    Visit(Site site, Step step) {
      this.site = site;
      this.step = step;
      Plan plan = site.plan;
      guessed = guesses.knowledge.isGuessed(site);
      custom = plan.has(Trait.CUSTOM) && !guessed && !Knowledge.onlyDeclaresPorts(plan);
      // Nav2's recovery reads its limit as it is called, and a child may then write that key.
      copiesState =
          custom
              || (plan.kind().equals(Nav2Recovery.KIND)
                  && plan.ports().get(0).source().key() != null);
      hasLocals =
          site.children.length > 0
              && (copiesState
                  || plan.has(Trait.RANKED)
                  || (plan.has(Trait.CONCURRENT) && guesses.knowledge.causesMatter));
    }

    @Override
    public int tick(Run run) {
      if (guesses.choices.isCoasting()) {
        return step.tick(run);
      }
      Fingerprint reader = Objects.requireNonNull(fingerprint);
      Visit caller = top;
      int mark = seen.size();
      enter(run, caller, reader);
      int status = step.tick(run);
      seen.cutTo(mark);
      leave(run, status, reader);
      top = caller;
      if (caller != null && caller.hasLocals) {
        seen.add(2L * (site.index * 16L + status) + 1);
        reader.addView(caller.site, true, seen);
      }
      return status;
    }

    private void enter(Run run, @Nullable Visit caller, Fingerprint reader) {
      fromRoot = caller == null ? site.id == 0 : fromRoot;
      top = this;
      reached[site.id] = true;
      if (fromRoot && !run.inStopHook) {
        atMergePoint.accept(site);
      }
      if (!guessed && !run.isRunning(site.id)) {
        guesses.hear(Watch.Event.Type.STARTED, site);
      }
      if (copiesState && hasLocals) {
        reader.addView(site, false, seen);
      }
    }

    private void leave(Run run, int status, Fingerprint reader) {
      reader.ageDeadlines(site);
      if (custom && run.hasReadClock() && guesses.uncovered.isEmpty()) {
        guesses.uncovered.add(
            guesses.query.cite(site) + " reads the clock. Have it use setup.deadline().");
      }
      if (status == Codes.SUCCESS) {
        guesses.hear(Watch.Event.Type.SUCCEEDED, site);
      } else if (status == Codes.FAILURE) {
        guesses.hear(Watch.Event.Type.FAILED, site);
      }
    }
  }
}
