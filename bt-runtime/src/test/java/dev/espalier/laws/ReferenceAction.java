package dev.espalier.laws;

import dev.espalier.Status;
import dev.espalier.laws.Shape.Kind;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** The reference's actions that have hooks: their start, end and actuator. */
final class ReferenceAction extends Reference {
  private final World world;
  private final int id;
  private final boolean isActivity;
  private CompletableFuture<Boolean> request;
  private boolean working;

  ReferenceAction(ReferenceTree tree, Shape shape, Reference parent) {
    super(tree, shape, parent);
    world = tree.world;
    id = shape.id();
    isActivity = shape.kind() == Kind.ACTIVITY;
  }

  @Override
  Status decide(boolean starting) {
    try {
      return starting ? start() : work("poll");
    } catch (IOException declared) {
      int bugs = world.bugs.size();
      halted();
      tree.failIfBugsSince(bugs);
      return Status.FAILURE;
    }
  }

  private Status start() throws IOException {
    if (isActivity) {
      world.call("adapt", id);
    }
    for (Reference other : tree.nodes) {
      if (other instanceof ReferenceAction rival && isRivalOf(rival)) {
        branchOf(rival).halt();
      }
    }
    working = true;
    world.begin(id, motor());
    if (shape.kind() == Kind.FUTURE) {
      request = world.request(id);
      return Status.RUNNING;
    }
    return work("start");
  }

  private Status work(String what) throws IOException {
    return switch (shape.kind()) {
      case ACTIVITY -> world.work(what, shape);
      case METHOD -> world.riskyWork(what, shape);
      case INSTANT_METHOD -> finish(world.test(shape));
      default -> {
        if (request.isCompletedExceptionally()) {
          throw new IOException();
        }
        yield request.isDone() ? finish(request.join()) : Status.RUNNING;
      }
    };
  }

  private Status finish(boolean succeeded) {
    world.finish(id);
    return of(succeeded);
  }

  private int motor() {
    return isActivity ? -1 : shape.motor();
  }

  private boolean isRivalOf(ReferenceAction other) {
    return other.id != id
        && other.status == Status.RUNNING
        && motor() >= 0
        && other.motor() == motor();
  }

  /** Finds the largest subtree that has the rival in it, and not this action. */
  private Reference branchOf(Reference rival) {
    for (Reference above = parent; above != null; above = above.parent) {
      if (above.equals(rival.parent)) {
        return rival;
      }
    }
    return branchOf(rival.parent);
  }

  @Override
  void ended() {
    if (working) {
      working = false;
      if (isActivity) {
        world.forget(id);
      } else {
        world.end(id);
      }
    }
  }

  @Override
  void halted() {
    if (working) {
      if (request != null) {
        request.cancel(true);
      }
      tree.quietly(() -> world.halt(id));
      tree.quietly(this::ended);
    }
  }
}
