package dev.espalier.laws;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** The world's ledger of halted work that has not yet come to rest. */
final class Brakes {
  /** The tree's stop limit, in milliseconds. */
  static final int LIMIT = 10;

  /** The stop of one run of an action. */
  final class Brake {
    final Shape action;
    final CompletableFuture<Void> atRest = new CompletableFuture<>();
    private long since;
    private boolean stuck;
    private boolean overridden;

    private Brake(Shape action) {
      this.action = action;
    }

    void apply() {
      if (slow && action.stopsSlowly()) {
        since = now;
        stuck = random.nextInt(12) == 0;
        applied.add(this);
        count++;
      } else {
        atRest.complete(null);
      }
    }

    boolean isStopped() {
      if (!applied.contains(this)) {
        return true;
      }
      try {
        world.call("stopped?", action.id());
      } catch (RuntimeException | Error bug) {
        // A tree cannot wait for what it cannot ask.
        applied.remove(this);
        throw bug;
      }
      return false;
    }

    private boolean isOverdue() {
      return now - since >= LIMIT;
    }
  }

  private final World world;
  private final SplittableRandom random;
  private final List<Brake> applied = new ArrayList<>();
  private boolean slow = true;
  private long now;
  private int count;

  Brakes(World world, long seed) {
    this.world = world;
    random = new SplittableRandom(seed);
  }

  Brake forRunOf(Shape action) {
    return new Brake(action);
  }

  /** Brings some of the work to rest, between two moves. */
  void letPass(int millis) {
    now += millis;
    for (Brake brake : List.copyOf(applied)) {
      if (!brake.stuck && random.nextInt(3) == 0) {
        release(brake);
      }
    }
  }

  /** Spares {@code close()} from waiting, which it does in real time. */
  void stopAtOnceFromNowOn() {
    slow = false;
    List.copyOf(applied).forEach(this::release);
  }

  private void release(Brake brake) {
    world.log.add("at rest " + brake.action.id());
    applied.remove(brake);
    brake.atRest.complete(null);
  }

  List<Shape> stopping() {
    return applied.stream().map(brake -> brake.action).toList();
  }

  boolean isAnyOverdue() {
    return applied.stream().anyMatch(Brake::isOverdue);
  }

  /** A stop whose motor is driven again gets more time, which counts from when that ends. */
  void override(Predicate<Shape> which) {
    applied.forEach(brake -> brake.overridden |= which.test(brake.action));
  }

  boolean isAnyPastItsLimit() {
    return applied.stream().anyMatch(brake -> brake.isOverdue() && !brake.overridden);
  }

  /** Someone has been told of these, and has seen to them. */
  void releaseOverdue() {
    applied.stream().filter(Brake::isOverdue).toList().forEach(this::release);
  }

  int count() {
    return count;
  }
}
