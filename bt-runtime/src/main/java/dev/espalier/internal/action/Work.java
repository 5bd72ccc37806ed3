package dev.espalier.internal.action;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Traced;
import dev.espalier.internal.trace.Answer;

/** What an action does. {@link ActionStep} calls it at the right moments. */
public interface Work {
  int start(Run run) throws Throwable;

  /** Is called on each later tick, for as long as the result is RUNNING. */
  default int poll(Run run) throws Throwable {
    return start(run);
  }

  /** Cuts the work short. It is also called after a throw, even if the work never started. */
  default void cancel(Run run) throws Throwable {}

  /** Says whether {@link #cancel} and {@link #afterHooks} do anything. */
  default boolean canBeCancelled() {
    return false;
  }

  /** Follows {@link #cancel}, once the action's stop hooks have run. */
  default void afterHooks(Run run, Stops stops) {}

  /** Records the answers of the work that {@link ActionStep} starts and polls. */
  record Noted(int number, Work work) implements Work {
    @Override
    public int start(Run run) throws Throwable {
      return note(run, work.start(run));
    }

    @Override
    public int poll(Run run) throws Throwable {
      return note(run, work.poll(run));
    }

    private int note(Run run, int status) {
      Traced.answer(run, Answer.of(number, status));
      return status;
    }
  }
}
