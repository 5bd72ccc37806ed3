package dev.espalier.internal.check;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.check.Paths.Trust;
import java.util.ArrayList;
import java.util.List;

/** The flows of nodes whose children run at the same time. */
public final class SideBySide {
  // The ways in which a branch's tick can end, to be joined with |.
  private static final int SUCCESS = 1;
  private static final int FAILURE = 2;
  private static final int SKIPPED = 4;
  private static final int RUNNING = 8;
  private static final int ANY = SUCCESS | FAILURE | SKIPPED | RUNNING;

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
      branches.add(child.after(earlierRuns).forgetting(threatened));
      lostToTheLeft = lostToTheLeft.union(losses.get(i));
    }
    allTicked = all(ANY);
    flow.readsAfter(allTicked);
  }

  public Outcomes race() {
    return ending(some(SUCCESS), some(FAILURE));
  }

  public Outcomes deadline() {
    return branches.get(0).beside(allTicked);
  }

  public Outcomes counted() {
    Count failures = use.count("failAt");
    int size = branches.size();
    Count succeedAt = use.count();
    int failAt = failures == null ? 0 : Math.min(failures.least(1), size);
    // Skips count with failures, since they too can put success out of reach.
    int missed = FAILURE | SKIPPED;
    if (succeedAt != null) {
      int tooMany = size + 1 - Math.min(succeedAt.most(), size);
      return ending(
          atLeast(Math.min(succeedAt.least(1), size), SUCCESS),
          atLeast(failures == null ? tooMany : Math.min(tooMany, failAt), missed));
    }
    if (failures == null || failures.most() == 1) {
      return ending(all(SUCCESS | SKIPPED).beside(some(SUCCESS)), some(FAILURE));
    }
    Effect allEnded = all(SUCCESS | SKIPPED | FAILURE);
    return ending(allEnded.beside(some(SUCCESS)), atLeast(failAt, missed));
  }

  private Outcomes ending(Effect success, Effect failure) {
    return new Outcomes(success, failure, all(SKIPPED), some(RUNNING));
  }

  private Effect atLeast(int count, int endings) {
    if (count <= 0) {
      return allTicked;
    }
    int able = 0;
    Effect everyAble = NOTHING;
    for (Outcomes branch : branches) {
      Effect ending = by(branch, endings);
      able += ending.possible() ? 1 : 0;
      everyAble = everyAble.beside(ending.possible() ? ending : branch.any());
    }
    return count < able ? some(endings) : everyAble.when(count == able);
  }

  private Effect all(int endings) {
    Effect all = NOTHING;
    for (Outcomes branch : branches) {
      all = all.beside(by(branch, endings));
    }
    return all;
  }

  private Effect some(int endings) {
    Effect some = NEVER;
    for (Outcomes branch : branches) {
      some = some.or(by(branch, endings));
    }
    return allTicked.beside(some);
  }

  private static Effect by(Outcomes branch, int endings) {
    return branch
        .success()
        .when((endings & SUCCESS) != 0)
        .or(branch.failure().when((endings & FAILURE) != 0))
        .or(branch.skipped().when((endings & SKIPPED) != 0))
        .or(branch.running().when((endings & RUNNING) != 0));
  }
}
