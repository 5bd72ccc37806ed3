package edu.wpi.first.wpilibj;

import dev.espalier.wpilibmodel.Match;

/** Models the robot's clock. */
public final class RobotController {
  private RobotController() {}

  /** Gives microseconds. */
  public static long getTime() {
    return Match.micros;
  }
}
