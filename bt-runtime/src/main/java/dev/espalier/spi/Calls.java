package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.action.ActivityJob;
import dev.espalier.internal.action.Failures;
import dev.espalier.internal.action.Job;
import dev.espalier.internal.action.Promise;
import dev.espalier.internal.action.Work;
import dev.espalier.internal.action.Worker;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Question;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Frame;
import org.jspecify.annotations.Nullable;

/** Fits each shape of {@link Call} to the engine. */
record Calls(NodeType type) implements Step.Maker {
  @Override
  public Step step(Assembly assembly) {
    if (assembly.plan().has(Trait.UNBOUND)) {
      return unbound(type, assembly);
    }
    ActionAssembly action = new ActionAssembly(assembly);
    Object call = type.parts.calls.apply(new Ports(action));
    if (type.isCondition() && call instanceof Call.Condition condition) {
      return action.question(new Question(assembly.id(), condition));
    }
    Call.Action hooks = (Call.Action) call;
    Work work =
        hooks instanceof Call.Direct direct
            ? new DirectWork(direct)
            : action.jobs(new Starter<>(hooks, assembly.id(), type.failures));
    return action.build(work, hooks, type.failures);
  }

  private static Step unbound(NodeType type, Assembly assembly) {
    Work refusal =
        run -> {
          throw new IllegalStateException(
              type.name()
                  + " is unbound and has no stub. Add builder.stub("
                  + type.nodeClass().getSimpleName()
                  + ".class, ...).");
        };
    return new ActionAssembly(assembly).standIn(refusal, Failures.NONE);
  }

  /** Starts each run of an action that has an object of its own, and takes its result. */
  private record Starter<R>(Call.Action call, int id, Failures failures)
      implements Job.Starter, Job.Finisher<R> {
    Starter {
      // Generated code has a nested class for what a run hands on: a blocking call, or a poll.
      Preload.classes(call.getClass().getDeclaredClasses());
      if (call instanceof Call.Delegating) {
        Preload.classes(ActivityJob.class, Polled.class, CommandNode.Execution.class);
      } else {
        Preload.classes(
            Call.Staged.class,
            Call.Promised.class,
            call instanceof Call.Blocking ? Worker.class : Promise.class);
      }
    }

    @Override
    @SuppressWarnings("unchecked") // R is whatever the call's result is.
    public Job create(Run run) throws Throwable {
      if (call instanceof Call.Delegating delegating) {
        return ActivityJob.of(delegating.start(run));
      }
      if (call instanceof Call.Staged<?> staged) {
        return new Promise<>(staged.start(run), this);
      }
      if (call instanceof Call.Promised<?> promised) {
        return new Promise<>(promised.start(run), this);
      }
      return new Worker<>(run, id, failures, ((Call.Blocking<R>) call).prepare(run), this);
    }

    @Override
    @SuppressWarnings("unchecked") // As above.
    public int finish(Frame frame, @Nullable R result) throws Throwable {
      return finalCode(((Call.Background<R>) call).finish(frame, result));
    }
  }

  private static int finalCode(Status status) {
    if (status == Status.RUNNING) {
      throw Fault.unexpected(
          new IllegalStateException("background work that has ended cannot give RUNNING"));
    }
    return Codes.of(status);
  }

  private record DirectWork(Call.Direct call) implements Work {
    @Override
    public int start(Run run) throws Throwable {
      return Codes.of(call.start(run));
    }

    @Override
    public int poll(Run run) throws Throwable {
      Status status = call.poll(run);
      return status == Status.RUNNING ? Codes.RUNNING : Codes.of(status);
    }
  }
}
