package edu.wpi.first.wpilibj2.command;

import java.util.Set;

/** Models the usual base of subsystems, as far as the manual's example needs it. */
public abstract class SubsystemBase implements Subsystem {
  protected SubsystemBase() {}

  /** Builds a command that runs one thing in each loop, and another as it ends. */
  public Command runEnd(Runnable each, Runnable last) {
    Command command =
        new Command() {
          @Override
          public void execute() {
            each.run();
          }

          @Override
          public void end(boolean interrupted) {
            last.run();
          }
        };
    command.addRequirements(Set.of(this));
    return command;
  }
}
