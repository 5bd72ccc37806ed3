package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;
import java.util.ArrayList;
import java.util.List;

/** Wheels that are told where to go, and are then asked whether they are there. */
public final class Drive {
  public final List<String> calls = new ArrayList<>();
  public boolean there;

  /**
   * Drives to a pose.
   *
   * @param goal where to stop
   * @param speed in metres per second
   */
  @Action(until = "atGoal", onEnd = "stop")
  public void moveTo(Pose goal, @Default("0.5") double speed) {
    calls.add("moveTo " + goal.x() + " at " + speed);
  }

  /** Tells whether the last goal has been reached. */
  @Condition
  public boolean atGoal() {
    calls.add("atGoal");
    return there;
  }

  public void stop() {
    calls.add("stop");
  }
}
