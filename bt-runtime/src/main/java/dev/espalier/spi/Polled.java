package dev.espalier.spi;

import dev.espalier.Activity;
import dev.espalier.Status;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Ends an activity once its action's {@code until} method says so. Only generated code uses it, as
 * here:
 *
 * <pre>{@code
 * return Polled.until(arm.get(frame).stow(),
 * }</pre>
 *
 * <p>From the second tick on, the poll follows the activity's own step, and so it does in the first
 * tick if a command has executed in that. Once it holds, the activity is halted, and the action
 * succeeds as soon as that has come to rest.
 */
public final class Polled implements Activity {
  private final Activity activity;
  private final Call.Task<Boolean> isDone;
  private boolean halted;

  private Polled(Activity activity, Call.Task<Boolean> isDone) {
    this.activity = activity;
    this.isDone = isDone;
  }

  /** {@return the activity with this end, or null if it is null} */
  public static @Nullable Activity until(@Nullable Activity activity, Call.Task<Boolean> isDone) {
    return activity == null ? null : new Polled(activity, isDone);
  }

  @Override
  public Status onStart() {
    Status status = activity.onStart();
    return activity instanceof CommandNode.Execution command && command.hasExecuted()
        ? poll(status)
        : status;
  }

  @Override
  public Status onRunning() {
    return halted ? atRest() : poll(activity.onRunning());
  }

  private Status poll(Status status) {
    if (status != Status.RUNNING || !Polled.<RuntimeException>holds(isDone)) {
      return status;
    }
    onHalt();
    return atRest();
  }

  private Status atRest() {
    return activity.isStopped() ? Status.SUCCESS : Status.RUNNING;
  }

  @Override
  public void onHalt() {
    if (!halted) {
      halted = true;
      activity.onHalt();
    }
  }

  @Override
  public boolean isStopped() {
    return activity.isStopped();
  }

  @Override
  public Collection<?> uses() {
    return activity.uses();
  }

  /** Lets a checked exception through as it is, for the engine to tell a failure from a bug. */
  @SuppressWarnings("unchecked")
  private static <X extends Throwable> boolean holds(Call.Task<Boolean> poll) throws X {
    try {
      return Boolean.TRUE.equals(poll.call());
    } catch (Throwable thrown) {
      throw (X) thrown;
    }
  }
}
