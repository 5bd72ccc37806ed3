package dev.espalier.internal.action;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.StandInException;
import java.util.List;

/** The work of a leaf whose own code is not run. The engine treats it as it would the real one. */
public record StandIn(int id, Leaf leaf, boolean slowHalt, boolean slowEnd)
    implements Work, Stopping.Rest {
  /** Answers for one use of a leaf. */
  @FunctionalInterface
  public interface Leaf {
    /**
     * Writes the outputs of one tick, and gives its status.
     *
     * @throws StandInException for a FAILURE with that cause
     */
    int answer(Run run, boolean starting) throws Throwable;

    /** Hears that a run which had started was halted, or has thrown. */
    default void cutShort(Run run) {}

    /** Says whether a leaf that may be slow to stop has come to rest. It is asked until it has. */
    default boolean isStopped() throws Throwable {
      return true;
    }
  }

  static final Failures CAUSES = new Failures(List.of(), List.of(StandInException.class));

  /** Says whether a leaf may keep its actuators for a while after it was halted. */
  public static boolean isSlowToHalt(Plan plan) {
    return plan.has(Trait.SLOW_STOP) || plan.has(Trait.BLOCKING) || plan.has(Trait.ACTIVITY);
  }

  public static Step step(Assembly node, Leaf leaf) {
    Plan plan = node.plan();
    return new ActionAssembly(node)
        .standIn(
            new StandIn(node.id(), leaf, isSlowToHalt(plan), plan.has(Trait.SLOW_END)), CAUSES);
  }

  @Override
  public int start(Run run) throws Throwable {
    return ended(run, leaf.answer(run, true));
  }

  @Override
  public int poll(Run run) throws Throwable {
    return ended(run, leaf.answer(run, false));
  }

  private int ended(Run run, int status) {
    if (slowEnd && status != Codes.RUNNING) {
      Stopping.unlessAtRest(run, id, this);
    }
    return status;
  }

  @Override
  public boolean canBeCancelled() {
    return true;
  }

  @Override
  public void cancel(Run run) {
    leaf.cutShort(run);
  }

  @Override
  public void afterHooks(Run run, Stops stops) {
    if (slowHalt) {
      Stopping.unlessAtRest(run, id, this);
    }
  }

  @Override
  public boolean isReached(Run values) throws Throwable {
    return leaf.isStopped();
  }
}
