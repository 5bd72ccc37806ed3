package dev.espalier.internal.check;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.check.KeySet.EMPTY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The flows of nodes whose children run at the same time. */
public final class SideBySide {
  /** Each child's outcomes, vouching for nothing that a sibling may unset. */
  private final List<Outcomes> branches = new ArrayList<>();

  /** Every child has been ticked, with any result. */
  private final Effect allTicked;

  private final Use use;

  public SideBySide(Flow flow, boolean restarts) {
    use = flow.use;
    var losses = new ArrayList<KeySet>(flow.size());
    boolean pauses = false;
    for (int i = 0; i < flow.size(); i++) {
      losses.add(flow.child(i).any().lost());
      pauses |= flow.child(i).canRun();
    }
    List<KeySet> lostBySiblings = KeySet.ofOthers(losses);
    KeySet lostToTheLeft = EMPTY;
    for (int i = 0; i < flow.size(); i++) {
      Outcomes child = flow.child(i);
      KeySet threatened = lostBySiblings.get(i);
      Effect earlierRuns =
          child.finished().when(restarts).or(child.skipped()).then(PAUSE).when(pauses).anyTimes();
      Effect start = Effect.losing(flow.trusts(Trust.TIMING) ? lostToTheLeft : threatened);
      flow.tick(i, start.then(earlierRuns.under(threatened)), threatened, EMPTY);
      branches.add(child.after(earlierRuns).map(effect -> effect.forgetting(threatened)));
      lostToTheLeft = lostToTheLeft.union(losses.get(i));
    }
    allTicked = all(Outcomes::any);
    flow.readsAfter(allTicked);
  }

  public Outcomes race() {
    return ending(some(Outcomes::success), some(Outcomes::failure));
  }

  public Outcomes deadline() {
    return branches.get(0).map(allTicked::beside);
  }

  public Outcomes counted() {
    Count failures = use.count("failAt");
    int size = branches.size();
    Count succeedAt = use.count();
    int failAt = failures == null ? 0 : Math.min(failures.least(1), size);
    // Skips count with failures, since they too can put success out of reach.
    Function<Outcomes, Effect> missed = branch -> branch.failure().or(branch.skipped());
    if (succeedAt != null) {
      int tooMany = size + 1 - Math.min(succeedAt.most(), size);
      return ending(
          atLeast(Math.min(succeedAt.least(1), size), Outcomes::success),
          atLeast(failures == null ? tooMany : Math.min(tooMany, failAt), missed));
    }
    if (failures == null || failures.most() == 1) {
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
