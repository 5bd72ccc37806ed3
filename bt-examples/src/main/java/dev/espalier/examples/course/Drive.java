package dev.espalier.examples.course;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;

/** An ordinary class. Only the annotations are new. */
public final class Drive {
  /** Drives to a pose. */
  @Action(until = "atGoal", onEnd = "stop")
  public void moveTo(Pose goal, @Default("0.5") double speed) {
    wheels.steerTo(goal, speed);
  }

  @Condition
  public boolean atGoal() {
    return wheels.arrived();
  }

  public void stop() {
    wheels.brake();
  }

  private final Wheels wheels;

  Drive(Wheels wheels) {
    this.wheels = wheels;
  }
}
