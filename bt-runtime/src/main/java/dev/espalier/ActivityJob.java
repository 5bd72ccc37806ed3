package dev.espalier;

import dev.espalier.engine.Job;
import dev.espalier.engine.Run;
import java.util.Collection;
import java.util.Objects;

/** Lets the engine drive an activity. */
record ActivityJob(Activity activity) implements Job {
  @Override
  public int start(Run run) {
    return Node.engineCode(activity.onStart());
  }

  @Override
  public int poll(Run run) {
    return Node.engineCode(activity.onRunning());
  }

  @Override
  public void cancel(Run run) {
    activity.onHalt();
  }

  @Override
  public Collection<?> uses() {
    return Objects.requireNonNull(activity.uses(), "an activity's uses() gave null");
  }
}
