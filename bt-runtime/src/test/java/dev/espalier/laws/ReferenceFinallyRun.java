package dev.espalier.laws;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Status;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;

/** The reference's finallyRun. Its clean-up is not among its children, so a halt passes it by. */
final class ReferenceFinallyRun extends Reference {
  final Reference cleanUp;
  private Status result;
  private long deadline;
  private Exception failure;

  ReferenceFinallyRun(ReferenceTree tree, Shape shape, Reference parent) {
    super(tree, shape, parent);
    cleanUp = children.remove(1);
  }

  @Override
  List<Reference> allChildren() {
    return List.of(children.get(0), cleanUp);
  }

  @Override
  Status decide(boolean starting) {
    if (starting || waiting) {
      Status held = tree.cleanUps.admitNextRun(this);
      if (held != null) {
        return held;
      }
      result = RUNNING;
    }
    if (result == RUNNING) {
      result = children.get(0).tick();
    }
    if (result == RUNNING
        || (cleanUp.status != RUNNING && tree.cleanUps.isAnyLeftBy(children.get(0)))) {
      return RUNNING;
    }
    Status cleaned = tickCleanUp();
    return cleaned == FAILURE ? failWith(failure) : cleaned == RUNNING ? RUNNING : result;
  }

  Status tickCleanUp() {
    if (cleanUp.status != RUNNING) {
      deadline = tree.now + shape.cleanUpLimit();
    } else if (tree.now >= deadline) {
      cleanUp.halt();
      failure = new TimeoutException();
      return FAILURE;
    }
    Status cleaned = cleanUp.tick();
    failure = Objects.requireNonNullElseGet(cleanUp.cause, Exception::new);
    return cleaned;
  }

  /** Says why {@link #tickCleanUp} has just failed. */
  Exception failure() {
    return failure;
  }

  @Override
  void halted() {
    if (!waiting) {
      tree.cleanUps.add(this);
    }
  }
}
