package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.NEVER;
import static dev.espalier.wiring.Effect.NOTHING;
import static dev.espalier.wiring.Effect.PAUSE;
import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The flows of nodes whose children run at the same time. */
final class SideBySide {
  /** Each child's outcomes, vouching for nothing that a sibling may unset. */
  private final List<Outcomes> branches = new ArrayList<>();

  /** Every child has been ticked, with any result. */
  private final Effect allTicked;

  private SideBySide(Step step, boolean restarts) {
    var losses = new ArrayList<KeySet>(step.size());
    boolean pauses = false;
    for (int i = 0; i < step.size(); i++) {
      losses.add(step.child(i).any().lost());
      pauses |= step.child(i).canRun();
    }
    List<KeySet> lostBySiblings = KeySet.ofOthers(losses);
    KeySet lostToTheLeft = EMPTY;
    for (int i = 0; i < step.size(); i++) {
      Outcomes child = step.child(i);
      KeySet threatened = lostBySiblings.get(i);
      Effect earlierRuns =
          child.finished().or(child.skipped()).then(PAUSE).when(restarts && pauses).anyTimes();
      Effect start = Effect.losing(step.trusts(Trust.TIMING) ? lostToTheLeft : threatened);
      step.tick(i, start.then(earlierRuns.under(threatened)), threatened, EMPTY);
      branches.add(child.after(earlierRuns).map(effect -> effect.forgetting(threatened)));
      lostToTheLeft = lostToTheLeft.union(losses.get(i));
    }
    allTicked = all(Outcomes::any);
  }

  static Outcomes parallel(Step step) {
    return new SideBySide(step, false).counted(step.use.part);
  }

  static Outcomes reactiveParallel(Step step) {
    return new SideBySide(step, true).counted(step.use.part);
  }

  static Outcomes race(Step step) {
    var race = new SideBySide(step, false);
    return race.ending(race.some(Outcomes::success), race.some(Outcomes::failure));
  }

  static Outcomes deadline(Step step) {
    var all = new SideBySide(step, false);
    return all.branches.get(0).map(all.allTicked::beside);
  }

  private Outcomes counted(Part part) {
    Count succeedAt = part.count();
    Count failAt = part.failAt();
    Effect success;
    if (succeedAt != null) {
      success = atLeast(succeedAt.least(), Outcomes::success);
    } else if (failAt != null && failAt.most() > 1) {
      success = some(Outcomes::success);
    } else {
      success = all(Outcomes::passed).beside(some(Outcomes::success));
    }
    // Skips alone can put a threshold out of reach.
    Effect failure = some(branch -> branch.failure().or(branch.skipped().when(succeedAt != null)));
    return ending(success, failAt != null && failAt.least() == 0 ? allTicked : failure);
  }

  private Outcomes ending(Effect success, Effect failure) {
    return new Outcomes(success, failure, all(Outcomes::skipped), some(Outcomes::running));
  }

  private Effect atLeast(int count, Function<Outcomes, Effect> ending) {
    long able = branches.stream().map(ending).filter(Effect::possible).count();
    if (count <= 0 || count < able) {
      return count <= 0 ? allTicked : some(ending);
    }
    return all(branch -> ending.apply(branch).possible() ? ending.apply(branch) : branch.any())
        .when(count == able);
  }

  private Effect all(Function<Outcomes, Effect> ending) {
    return branches.stream().map(ending).reduce(NOTHING, Effect::beside);
  }

  private Effect some(Function<Outcomes, Effect> ending) {
    return allTicked.beside(branches.stream().map(ending).reduce(NEVER, Effect::or));
  }
}
