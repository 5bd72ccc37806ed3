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
          child.finished().when(restarts).or(child.skipped()).then(PAUSE).when(pauses).anyTimes();
      Effect start = Effect.losing(step.trusts(Trust.TIMING) ? lostToTheLeft : threatened);
      step.tick(i, start.then(earlierRuns.under(threatened)), threatened, EMPTY);
      branches.add(child.after(earlierRuns).map(effect -> effect.forgetting(threatened)));
      lostToTheLeft = lostToTheLeft.union(losses.get(i));
    }
    allTicked = all(Outcomes::any);
    step.readsAfter(allTicked);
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
    int size = branches.size();
    Count succeedAt = part.count();
    int failAt = part.failAt() == null ? 0 : Math.min(part.failAt().least(1), size);
    // Skips count with failures, since they too can put success out of reach.
    Function<Outcomes, Effect> missed = branch -> branch.failure().or(branch.skipped());
    if (succeedAt != null) {
      int tooMany = size + 1 - Math.min(succeedAt.most(), size);
      return ending(
          atLeast(Math.min(succeedAt.least(1), size), Outcomes::success),
          atLeast(part.failAt() == null ? tooMany : Math.min(tooMany, failAt), missed));
    }
    if (part.failAt() == null || part.failAt().most() == 1) {
      return ending(all(Outcomes::passed).beside(some(Outcomes::success)), some(Outcomes::failure));
    }
    Effect allEnded = all(branch -> branch.passed().or(branch.failure()));
    return ending(allEnded.beside(some(Outcomes::success)), atLeast(failAt, missed));
  }

  private Outcomes ending(Effect success, Effect failure) {
    return new Outcomes(success, failure, all(Outcomes::skipped), some(Outcomes::running));
  }

  private Effect atLeast(int count, Function<Outcomes, Effect> ending) {
    if (count <= 0) {
      return allTicked;
    }
    long able = branches.stream().map(ending).filter(Effect::possible).count();
    if (count < able) {
      return some(ending);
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
