package dev.espalier.internal.action;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Variable;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run of an action that has an object of its own: an activity, a future or a worker. */
public interface Job extends Work {
  /** Makes the job of one run. */
  @FunctionalInterface
  interface Starter {
    Job create(Run run) throws Throwable;
  }

  /** Turns the value that background work gave into a status, on the ticking thread. */
  @FunctionalInterface
  interface Finisher<R> {
    int finish(Frame frame, @Nullable R result) throws Throwable;
  }

  /** Gives the objects that this run drives, beyond what its action claims. */
  default Collection<?> uses() {
    return List.of();
  }

  /** Keeps each run's job until it finishes or is cancelled, and not beyond. */
  record Runner(int id, Starter starter, Variable<Job> current) implements Work {
    @Override
    public int start(Run run) throws Throwable {
      current.set(run, null);
      Job made = starter.create(run);
      Collection<?> objects = made.uses();
      Job job = objects.isEmpty() ? made : new ClaimingJob(id, made, objects);
      current.set(run, job);
      run.checkNotAbandonedIn(id);
      return forgetIfOver(run, job.start(run));
    }

    @Override
    public int poll(Run run) throws Throwable {
      return forgetIfOver(run, Objects.requireNonNull(current.get(run)).poll(run));
    }

    @Override
    public boolean canBeCancelled() {
      return true;
    }

    @Override
    public void cancel(Run run) throws Throwable {
      Job job = current.get(run);
      if (job != null) {
        job.cancel(run);
      }
    }

    @Override
    public void afterHooks(Run run, Stops stops) {
      Job job = current.get(run);
      if (job != null) {
        forgetIfOver(run, Codes.IDLE);
        job.afterHooks(run, stops);
      }
    }

    /** An abandoned tick may be stuck in the job, which must then be cancelled again. */
    private int forgetIfOver(Run run, int status) {
      if (status != Codes.RUNNING && run.cut != Run.ABANDONED) {
        current.set(run, null);
      }
      return status;
    }
  }
}
