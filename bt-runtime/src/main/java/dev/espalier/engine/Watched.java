package dev.espalier.engine;

import static dev.espalier.engine.Codes.PAUSED;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.WAITING;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** Reports the ticks of a node. Only programs with an observer have these; it is a template. */
final class Watched implements Step {
  private static final @Nullable Subject FIXED =
      Specialiser.data(MethodHandles.lookup(), Subject.class);

  record Subject(int id, int number, boolean leaf, Step step) {}

  private final Subject subject;

  Watched(Subject subject) {
    this.subject = subject;
  }

  @Override
  public int tick(Run run) {
    Subject node = FIXED != null ? FIXED : subject;
    int status;
    try {
      int state = run.state[node.id()] & (node.leaf() ? RUNNING | PAUSED : RUNNING);
      run.observer.nodeEntered(node.number(), state != RUNNING);
      status = node.step().tick(run);
    } catch (Throwable thrown) {
      throw abandon(node, run, thrown);
    }
    try {
      run.observer.nodeReturned(node.number(), status);
    } catch (Throwable thrown) {
      throw Fault.at(node.id(), thrown);
    }
    return status;
  }

  /** Listeners have heard that the node started, so the clean-up must find it and say it halted. */
  private static Fault abandon(Subject node, Run run, Throwable thrown) {
    int state = run.state[node.id()];
    if ((state & RUNNING) == 0 || (node.leaf() && (state & PAUSED) != 0)) {
      run.state[node.id()] = RUNNING | WAITING;
    }
    return Fault.at(node.id(), thrown);
  }

  /** Reports the start and the end of each tick. */
  record Root(Step step) implements Step {
    @Override
    public int tick(Run run) {
      run.observer.tickStarted();
      int status = step.tick(run);
      run.observer.tickEnded(status);
      return status;
    }
  }
}
