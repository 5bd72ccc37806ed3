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
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Frame;

/** Fits each shape of {@link Call} to the engine. */
record Calls(NodeType type) implements Step.Maker {
  @Override
  public Step step(Assembly assembly) {
    if (assembly.plan().has(Trait.UNBOUND)) {
      return unbound(type, assembly);
    }
    ActionAssembly action = new ActionAssembly(assembly);
    Object call = type.parts.calls.apply(new Ports(action));
    if (call instanceof Call.Condition condition) {
      return action.question(new Question(assembly.id(), new Asked(condition)));
    }
    Call.Action hooks = (Call.Action) call;
    Work work =
        hooks instanceof Call.Direct direct
            ? new DirectWork(direct)
            : action.jobs(starter(hooks, assembly.id(), type.failures));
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

  private static Job.Starter starter(Call.Action call, int id, Failures failures) {
    if (call instanceof Call.Delegating delegating) {
      return run -> ActivityJob.of(delegating.start(run));
    }
    return starter((Call.Background<?>) call, id, failures);
  }

  private static <R> Job.Starter starter(Call.Background<R> call, int id, Failures failures) {
    Job.Finisher<R> finisher = (frame, result) -> finalCode(call.finish(frame, result));
    if (call instanceof Call.Staged<R> staged) {
      return run -> new Promise<>(staged.start(run), finisher);
    }
    if (call instanceof Call.Promised<R> promised) {
      return run -> new Promise<>(promised.start(run), finisher);
    }
    Call.Blocking<R> blocking = (Call.Blocking<R>) call;
    return run -> new Worker<>(run, id, failures, blocking.prepare(run)::call, finisher);
  }

  private static int finalCode(Status status) {
    if (status == Status.RUNNING) {
      throw Fault.unexpected(
          new IllegalStateException("background work that has ended cannot give RUNNING"));
    }
    return Codes.of(status);
  }

  private record Asked(Call.Condition call) implements Question.Test {
    @Override
    public boolean test(Frame frame) throws Throwable {
      return call.test(frame);
    }
  }

  private record DirectWork(Call.Direct call) implements Work {
    @Override
    public int start(Run run) throws Throwable {
      return Codes.of(call.start(run));
    }

    @Override
    public int poll(Run run) throws Throwable {
      return Codes.of(call.poll(run));
    }
  }
}
