package dev.espalier.examples.course;

import java.util.Locale;

/** A place on the floor, in metres. */
public record Pose(double x, double y) {
  static final Pose DOCK = new Pose(0, 0);
  static final Pose TABLE = new Pose(2, 0);

  double distanceTo(Pose other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** The pose this far along the straight way to a goal, and never past it. */
  Pose towards(Pose goal, double metres) {
    double share = metres / distanceTo(goal);
    return share < 1 ? new Pose(x + share * (goal.x - x), y + share * (goal.y - y)) : goal;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "(%.1f, %.1f)", x, y);
  }
}
