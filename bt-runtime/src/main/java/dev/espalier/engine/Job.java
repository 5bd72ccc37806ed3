package dev.espalier.engine;

import dev.espalier.ports.Frame;
import dev.espalier.ports.Variable;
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

  /** Keeps each run's job until it finishes or is cancelled, and not beyond. */
  record Runner(Starter starter, Variable<Job> current) implements Work {
    @Override
    public int start(Run run) throws Throwable {
      Job job = starter.create(run);
      current.set(run, job);
      return forgetIfOver(run, job.start(run));
    }

    @Override
    public int poll(Run run) throws Throwable {
      return forgetIfOver(run, Objects.requireNonNull(current.get(run)).poll(run));
    }

    @Override
    public void cancel(Run run) throws Throwable {
      Job job = current.get(run);
      if (job != null) {
        current.set(run, null);
        job.cancel(run);
      }
    }

    private int forgetIfOver(Run run, int status) {
      if (status != Codes.RUNNING) {
        current.set(run, null);
      }
      return status;
    }
  }
}
