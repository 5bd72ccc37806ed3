package dev.espalier.wpilib.command2;

import dev.espalier.wpilib.internal.V2Api;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wpilib.command2.Command;
import org.wpilib.command2.CommandScheduler;
import org.wpilib.command2.Subsystem;

/** Passes the bridge's calls on to this release's classes. */
enum Api implements V2Api<Command, Subsystem> {
  INSTANCE;

  @Override
  public String name(Command command) {
    return command.getName();
  }

  @Override
  public Set<Subsystem> requirements(Command command) {
    return command.getRequirements();
  }

  @Override
  public void initialize(Command command) {
    command.initialize();
  }

  @Override
  public boolean step(Command command) {
    command.execute();
    return command.isFinished();
  }

  @Override
  public void end(Command command, boolean interrupted) {
    command.end(interrupted);
  }

  @Override
  public void schedule(Command command) {
    CommandScheduler.getInstance().schedule(command);
  }

  @Override
  public void cancel(Command command) {
    CommandScheduler.getInstance().cancel(command);
  }

  @Override
  public @Nullable Command requiring(Subsystem subsystem) {
    return CommandScheduler.getInstance().requiring(subsystem);
  }

  @Override
  public Command placeholder(Command command, Set<Subsystem> subsystems, Lease lease) {
    Command placeholder =
        new Command() {
          @Override
          public void initialize() {
            lease.granted();
          }

          @Override
          public void end(boolean interrupted) {
            lease.revoked();
          }

          @Override
          public InterruptionBehavior getInterruptionBehavior() {
            return lease.isWanted()
                ? command.getInterruptionBehavior()
                : super.getInterruptionBehavior();
          }

          /** The tree's own command decides that. */
          @Override
          public boolean runsWhenDisabled() {
            return true;
          }
        };
    placeholder.addRequirements(subsystems);
    placeholder.setName(command.getName());
    return placeholder;
  }
}
