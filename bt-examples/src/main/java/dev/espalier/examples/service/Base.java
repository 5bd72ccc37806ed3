package dev.espalier.examples.service;

import dev.espalier.Output;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Uses;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Wheels behind a goal server, as in ROS: a goal gives feedback and then a result, and a cancel is
 * acknowledged only later. The robot rolls on until then.
 */
@Uses("wheels")
final class Base {
  /** Something is in the way. */
  static final class Blocked extends Exception {
    private static final long serialVersionUID = 1;
  }

  /** The robot does not know where it is. */
  static final class Lost extends Exception {
    private static final long serialVersionUID = 1;
  }

  private static final double METRES_PER_STEP = 0.125;
  private static final int STEPS_TO_CANCEL = 5;

  private record Goal(Place place, Output<Double> feedback, CompletableFuture<Void> result) {}

  private final Simulation world;
  private @Nullable Goal goal;
  private @Nullable CompletableFuture<Void> acknowledgement;
  private int stepsToAcknowledge;
  private boolean braked;
  double metres;
  boolean lost;

  Base(Simulation world) {
    this.world = world;
  }

  /**
   * Drives to a place.
   *
   * @param remaining the metres still to go
   */
  @Action(onHalt = "cancel", restartable = true)
  CompletableFuture<Void> goTo(Place place, Output<Double> remaining) {
    world.command("go to " + place);
    world.require(goal == null, "a new goal before the old one's cancel was acknowledged");
    world.require(world.arm.isStowed(), "a goal with the arm out");
    braked = false;
    goal = new Goal(place, remaining, new CompletableFuture<>());
    return goal.result;
  }

  /** The node is stopping, and keeps the wheels, until this future is done. */
  CompletableFuture<Void> cancel() {
    if (goal == null) {
      return CompletableFuture.completedFuture(null);
    }
    world.note("cancel the goal");
    stepsToAcknowledge = STEPS_TO_CANCEL;
    acknowledgement = new CompletableFuture<>();
    return acknowledgement;
  }

  /** Stops the wheels at once, past the goal server. The next goal releases them. */
  @Action
  void brake() {
    if (!braked) {
      world.note("brake");
    }
    braked = true;
  }

  @Action
  void relocalize() {
    world.note("relocalize");
    lost = false;
  }

  @Condition
  boolean isAt(Place place) {
    return goal == null && metres == place.metres;
  }

  boolean isMoving() {
    return goal != null && !braked;
  }

  void step() {
    Goal active = goal;
    if (active == null) {
      return;
    }
    double ahead = metres + METRES_PER_STEP * Math.signum(active.place.metres - metres);
    boolean blocked = world.isBlocked(ahead);
    if (isMoving() && !lost && !blocked) {
      metres = ahead;
    }
    active.feedback.set(Math.abs(active.place.metres - metres));
    if (acknowledgement != null) {
      if (--stepsToAcknowledge == 0) {
        goal = null;
        world.note("the cancel is acknowledged");
        acknowledgement.complete(null);
        acknowledgement = null;
      }
    } else if (lost || blocked) {
      goal = null;
      active.result.completeExceptionally(lost ? new Lost() : new Blocked());
    } else if (metres == active.place.metres) {
      goal = null;
      active.result.complete(null);
    }
  }
}
