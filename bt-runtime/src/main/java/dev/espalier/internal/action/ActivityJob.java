package dev.espalier.internal.action;

import dev.espalier.Activity;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.spi.NodeSet;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets the engine drive an activity. */
public record ActivityJob(Activity activity) implements Job, Stopping.Rest {
  static {
    Preload.classes(ClaimingJob.class, Holders.class, Claim.class, NodeSet.class);
  }

  public static Job of(@Nullable Activity activity) {
    if (activity == null) {
      throw Fault.unexpected(
          new NullPointerException("the action gave null instead of an Activity"));
    }
    return new ActivityJob(activity);
  }

  @Override
  public int start(Run run) {
    return Codes.of(activity.onStart());
  }

  @Override
  public int poll(Run run) {
    return Codes.of(activity.onRunning());
  }

  @Override
  public void cancel(Run run) {
    activity.onHalt();
  }

  @Override
  public void afterHooks(Run run, Stops stops) {
    Stopping.unlessAtRest(run, stops.id(), this);
  }

  @Override
  public boolean isReached(Run values) {
    return activity.isStopped();
  }

  @Override
  public Collection<?> uses() {
    return Objects.requireNonNull(activity.uses(), "an activity's uses() gave null");
  }
}
