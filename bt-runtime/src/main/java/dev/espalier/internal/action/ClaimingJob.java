package dev.espalier.internal.action;

import dev.espalier.internal.life.Roster;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Takes the objects that an activity names before it lets the activity start. */
final class ClaimingJob implements Job {
  private final int id;
  private final Job job;
  private final List<Object> objects = new ArrayList<>();
  private boolean started;

  ClaimingJob(int id, Job job, Collection<?> named) {
    this.id = id;
    this.job = job;
    for (Object object : named) {
      objects.add(Claim.asActuator(object));
    }
  }

  @Override
  public int start(Run run) throws Throwable {
    Subject subject = Subject.of(run, id);
    Objects.requireNonNull(
            subject.named(),
            "this action was generated before activities could name actuators. Compile it again.")
        .set(run, objects);
    subject.actuators().search(run, run.program.layout.sites[id]);
    for (Object object : objects) {
      Roster.join(run, object, false);
    }
    // A stop may have come while the rivals' hooks ran.
    run.mayStart();
    return poll(run);
  }

  @Override
  public int poll(Run run) throws Throwable {
    if (started) {
      return job.poll(run);
    }
    if (run.sharesActuators && !Holders.take(run, id)) {
      return Codes.RUNNING;
    }
    started = true;
    return job.start(run);
  }

  @Override
  public void cancel(Run run) throws Throwable {
    if (started) {
      job.cancel(run);
    }
  }

  @Override
  public void afterHooks(Run run, Stops stops) {
    if (started) {
      job.afterHooks(run, stops);
    }
  }
}
