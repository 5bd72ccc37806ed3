package edu.wpi.first.wpilibj2.command;

import dev.espalier.wpilibmodel.V2Command;

/** Models a v2 command. */
public abstract class Command extends V2Command<Subsystem> {
  /** What happens when another command needs one of this one's subsystems. */
  public enum InterruptionBehavior {
    kCancelSelf,
    kCancelIncoming
  }

  protected Command() {}

  public InterruptionBehavior getInterruptionBehavior() {
    return InterruptionBehavior.kCancelSelf;
  }

  @Override
  protected final boolean givesWay() {
    return getInterruptionBehavior() == InterruptionBehavior.kCancelSelf;
  }
}
