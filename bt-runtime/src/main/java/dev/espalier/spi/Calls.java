package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.engine.ActionAssembly;
import dev.espalier.engine.Assembly;
import dev.espalier.engine.Failures;
import dev.espalier.engine.Fault;
import dev.espalier.engine.Job;
import dev.espalier.engine.Promise;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;
import dev.espalier.engine.Work;
import dev.espalier.engine.Worker;
import dev.espalier.nodes.Question;
import dev.espalier.ports.Frame;

/** Fits each shape of {@link Call} to the engine. */
final class Calls {
  private Calls() {}

  static Step step(NodeType type, Assembly assembly) {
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

  static Step unbound(NodeType type, Assembly assembly) {
    Work refusal =
        run -> {
          throw new IllegalStateException(
              type.name()
                  + " is unbound and has no stub. Add builder.stub("
                  + type.nodeClass().getSimpleName()
                  + ".class, ...).");
        };
    return new ActionAssembly(assembly).standIn(refusal);
  }

  private static Job.Starter starter(Call.Action call, int id, Failures failures) {
    if (call instanceof Call.Delegating delegating) {
      return run -> Bridge.job(delegating.start(run));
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
    return Bridge.code(status);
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
      return Bridge.code(call.start(run));
    }

    @Override
    public int poll(Run run) throws Throwable {
      return Bridge.code(call.poll(run));
    }
  }
}
