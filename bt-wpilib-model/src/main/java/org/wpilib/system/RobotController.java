package org.wpilib.system;

import dev.espalier.wpilibmodel.Match;

/** Models the robot's clock. */
public final class RobotController {
  private RobotController() {}

  /** Gives microseconds. */
  public static long getTime() {
    return Match.micros;
  }
}
