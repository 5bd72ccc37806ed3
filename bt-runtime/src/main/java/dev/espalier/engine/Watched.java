package dev.espalier.engine;

import static dev.espalier.engine.Codes.PAUSED;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.WAITING;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** Reports the ticks of a node, in programs whose listeners want them. It is a template. */
final class Watched implements Step {
  private static final @Nullable Subject FIXED =
      Specialiser.data(MethodHandles.lookup(), Subject.class);

  /**
   * The node to report.
   *
   * @param action the id of the node that may fail with a cause, or -1
   * @param early what comes before the report: listeners must hear of a rival's halt first, as that
   *     is the order in which things happen
   */
  record Subject(int id, int number, boolean pausable, int action, Preparation early, Step step) {
    static Subject of(Site site, Step step) {
      Site face = site.face();
      int action = face.plan.role() == Plan.Role.ACTION || face.plan.hasStopHook() ? face.id : -1;
      boolean pausable = site.children.length == 0 || site.plan.hasStopHook();
      return step instanceof ActionStep whole
          ? new Subject(
              site.id,
              site.number,
              pausable,
              action,
              new ActionStep.Early(whole),
              whole.unprepared())
          : new Subject(site.id, site.number, pausable, action, new Preparation.Nothing(), step);
    }
  }

  private final Subject subject;

  Watched(Subject subject) {
    this.subject = subject;
  }

  @Override
  public int tick(Run run) {
    Subject node = FIXED != null ? FIXED : subject;
    try {
      node.early().apply(run);
    } catch (Throwable thrown) {
      throw Fault.at(node.id(), thrown);
    }
    int status;
    try {
      int state = run.state[node.id()] & (node.pausable() ? RUNNING | PAUSED : RUNNING);
      run.checkNotAbandoned();
      run.observer.nodeEntered(node.number(), state != RUNNING);
      status = node.step().tick(run);
    } catch (Throwable thrown) {
      throw abandon(node, run, thrown);
    }
    try {
      run.checkNotAbandoned();
      boolean mayHaveCause = node.action() >= 0 && status == Codes.FAILURE;
      run.observer.nodeReturned(
          node.number(), status, mayHaveCause ? Inspection.cause(run, node.action()) : null);
    } catch (Throwable thrown) {
      throw Fault.at(node.id(), thrown);
    }
    return status;
  }

  /** Listeners have heard that the node started, so the clean-up must find it and say it halted. */
  private static Fault abandon(Subject node, Run run, Throwable thrown) {
    int state = run.state[node.id()];
    if ((state & RUNNING) == 0 || (node.pausable() && (state & PAUSED) != 0)) {
      run.state[node.id()] = RUNNING | WAITING;
    }
    return Fault.at(node.id(), thrown);
  }

  /** Reports the start and the end of each tick. */
  record Ticks(Step step) implements Step {
    @Override
    public int tick(Run run) {
      run.observer.tickStarted();
      int status = step.tick(run);
      run.checkNotAbandoned();
      run.observer.tickEnded(status);
      return status;
    }
  }
}
