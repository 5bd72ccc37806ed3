package dev.espalier.examples.game;

import dev.espalier.Status;
import dev.espalier.annotations.Action;

/** A guard's body and needs. Each action does one frame's worth, however long that frame was. */
final class Guard {
  /** What a renderer would animate. */
  enum Doing {
    STANDING,
    WALKING,
    WHISTLING,
    EATING,
    CHASING
  }

  /** The points of a guard's round, in metres from its post. */
  enum Corner {
    NORTH(0, 6),
    EAST(6, 0),
    SOUTH(0, -6),
    WEST(-6, 0);

    private final double x;
    private final double y;

    Corner(double x, double y) {
      this.x = x;
      this.y = y;
    }
  }

  private static final double WALKING_SPEED = 1.5;
  private static final double RUNNING_SPEED = 3;
  private static final double SIGHT = 25;
  private static final double SECONDS_TO_STARVE = 90;
  private static final double SECONDS_TO_EAT = 8;

  private final World world;
  private final double postX;
  private final double postY;
  private double x;
  private double y;
  private double hunger;
  private Doing doing = Doing.STANDING;

  Guard(World world, double postX, double postY, double hunger) {
    this.world = world;
    this.postX = postX;
    this.postY = postY;
    this.x = postX;
    this.y = postY;
    this.hunger = hunger;
  }

  /** Lets a frame pass. A guard stands, unless its tree then has it do something. */
  void live() {
    hunger = Math.min(1, hunger + world.frameSeconds() / SECONDS_TO_STARVE);
    doing = Doing.STANDING;
  }

  Doing doing() {
    return doing;
  }

  /** Is 1 with the thief at hand, and 0 with him out of sight. */
  double alarm() {
    return Math.max(0, 1 - distanceTo(world.thiefX(), world.thiefY()) / SIGHT);
  }

  double hunger() {
    return hunger;
  }

  /** Runs at the thief, and succeeds on reaching him. */
  @Action
  Status chase() {
    doing = Doing.CHASING;
    return stepTowards(world.thiefX(), world.thiefY(), RUNNING_SPEED);
  }

  @Action
  Status walkTo(Corner corner) {
    doing = Doing.WALKING;
    return stepTowards(postX + corner.x, postY + corner.y, WALKING_SPEED);
  }

  @Action
  Status eat() {
    doing = Doing.EATING;
    hunger = Math.max(0, hunger - world.frameSeconds() / SECONDS_TO_EAT);
    return hunger == 0 ? Status.SUCCESS : Status.RUNNING;
  }

  /** Goes on until it is halted. */
  @Action
  Status whistle() {
    doing = Doing.WHISTLING;
    return Status.RUNNING;
  }

  private Status stepTowards(double goalX, double goalY, double speed) {
    double left = distanceTo(goalX, goalY);
    double stride = speed * world.frameSeconds();
    double share = left <= stride ? 1 : stride / left;
    x += (goalX - x) * share;
    y += (goalY - y) * share;
    return left <= stride ? Status.SUCCESS : Status.RUNNING;
  }

  private double distanceTo(double otherX, double otherY) {
    return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
  }

  @Override
  public String toString() {
    return "the guard of post " + Math.round(postX) + "/" + Math.round(postY);
  }
}
