package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.Parallel;

/**
 * A parallel, whose thresholds can be set. Each must be from 1 to the number of children. If both
 * are reached in one tick, it succeeds.
 */
public final class ParallelNode extends Node {
  ParallelNode(Plan plan) {
    super(plan);
  }

  /** {@return a parallel that succeeds once so many children have, and fails once they cannot} */
  public ParallelNode succeedAt(int successes) {
    return succeedAt(Input.of(successes));
  }

  /** {@return the same as {@link #succeedAt(int)}; the input is read on every tick} */
  public ParallelNode succeedAt(Input<Integer> successes) {
    return new ParallelNode(
        plan.edit().reads(Parallel.SUCCEED_AT.name(), successes.source).build());
  }

  /**
   * Fails once so many children have. Without {@link #succeedAt(int)}, it puts up with fewer: it
   * succeeds when all children have finished and at least one succeeded.
   */
  public ParallelNode failAt(int failures) {
    return failAt(Input.of(failures));
  }

  /** {@return the same as {@link #failAt(int)}; the input is read on every tick} */
  public ParallelNode failAt(Input<Integer> failures) {
    return new ParallelNode(plan.edit().reads(Parallel.FAIL_AT.name(), failures.source).build());
  }
}
