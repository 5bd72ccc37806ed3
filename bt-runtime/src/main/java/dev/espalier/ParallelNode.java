package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.Parallel;

/**
 * A node that runs its children side by side, and can be told how many must succeed or may fail.
 * Each count must be from 1 to the number of children. If both are reached in one tick, it
 * succeeds.
 *
 * <pre>{@code
 * parallel(drive.moveTo(TABLE), arm.raise(), lamp.blink()).succeedAt(2)
 * }</pre>
 */
public final class ParallelNode extends Node {
  ParallelNode(Plan plan) {
    super(plan);
  }

  /**
   * Makes this parallel succeed once this many children have succeeded. It fails once that is out
   * of reach.
   *
   * <pre>{@code
   * parallel(drive.moveTo(TABLE), arm.raise(), lamp.blink()).succeedAt(2)
   * }</pre>
   */
  public ParallelNode succeedAt(int successes) {
    return succeedAt(Input.of(successes));
  }

  /**
   * Makes this parallel succeed once as many children have succeeded as an input says. It fails
   * once that is out of reach. The input is read on every tick.
   *
   * <pre>{@code
   * parallel(drive.moveTo(TABLE), arm.raise()).succeedAt(COUNT) // COUNT is a Key<Integer>
   * }</pre>
   */
  public ParallelNode succeedAt(Input<Integer> successes) {
    return new ParallelNode(
        plan.edit().reads(Parallel.SUCCEED_AT.name(), successes.source).build());
  }

  /**
   * Makes this parallel fail once this many children have failed. Without {@link #succeedAt(int)},
   * it puts up with fewer: it succeeds when all children have finished and at least one succeeded.
   *
   * <pre>{@code
   * parallel(drive.moveTo(TABLE), arm.raise(), lamp.blink()).failAt(2)
   * }</pre>
   */
  public ParallelNode failAt(int failures) {
    return failAt(Input.of(failures));
  }

  /**
   * Makes this parallel fail once as many children have failed as an input says. The input is read
   * on every tick. Without {@link #succeedAt(int)}, it puts up with fewer: it succeeds when all
   * children have finished and at least one succeeded.
   *
   * <pre>{@code
   * parallel(drive.moveTo(TABLE), arm.raise()).failAt(COUNT) // COUNT is a Key<Integer>
   * }</pre>
   */
  public ParallelNode failAt(Input<Integer> failures) {
    return new ParallelNode(plan.edit().reads(Parallel.FAIL_AT.name(), failures.source).build());
  }
}
