package org.wpilib.command2;

import dev.espalier.wpilibmodel.V2Command;

/** Models a v2 command. */
public abstract class Command extends V2Command<Subsystem> {
  /** What happens when another command needs one of this one's subsystems. */
  public enum InterruptionBehavior {
    CANCEL_SELF,
    CANCEL_INCOMING
  }

  protected Command() {}

  public InterruptionBehavior getInterruptionBehavior() {
    return InterruptionBehavior.CANCEL_SELF;
  }

  @Override
  protected final boolean givesWay() {
    return getInterruptionBehavior() == InterruptionBehavior.CANCEL_SELF;
  }
}
