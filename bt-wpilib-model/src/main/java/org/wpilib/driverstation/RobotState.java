package org.wpilib.driverstation;

import dev.espalier.wpilibmodel.Match;

/** Models what the driver station says. */
public final class RobotState {
  private RobotState() {}

  public static boolean isDisabled() {
    return Match.disabled;
  }
}
