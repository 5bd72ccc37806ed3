package dev.espalier.laws;

import dev.espalier.Status;
import dev.espalier.laws.Shape.Kind;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** The reference's actions that have hooks: their start and end. */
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
      if (!starting && !waiting) {
        return work("poll");
      }
      Status held = tree.cleanUps.admit(this);
      return held == null ? start() : held;
    } catch (IOException declared) {
      int bugs = world.bugs.size();
      halted();
      tree.failIfBugsSince(bugs);
      return failWith(declared);
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
      throw new ReferenceTree.CutShort();
    }
  }

  private Status start() throws IOException, InterruptedException {
    if (isActivity) {
      tree.mayStart();
      world.adapt(id);
    }
    ReferenceMotors.take(this);
    working = true;
    world.begin(shape);
    if (shape.kind() == Kind.FUTURE) {
      request = world.request(id);
      return Status.RUNNING;
    }
    return work("start");
  }

  private Status work(String what) throws IOException, InterruptedException {
    return switch (shape.kind()) {
      case ACTIVITY -> world.work(what, shape);
      case METHOD -> world.riskyWork(what, shape);
      case INSTANT_METHOD -> finish(world.test(shape));
      default -> {
        if (request.isCompletedExceptionally()) {
          throw new IOException("refused");
        }
        yield request.isDone() ? finish(request.join()) : Status.RUNNING;
      }
    };
  }

  private Status finish(boolean succeeded) {
    world.finish(id);
    return of(succeeded);
  }

  @Override
  void ended() {
    if (working) {
      working = false;
      if (isActivity) {
        world.forget(id);
      } else {
        tree.hook(() -> world.end(id));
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
