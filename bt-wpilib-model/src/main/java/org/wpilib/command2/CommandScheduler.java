package org.wpilib.command2;

import dev.espalier.wpilibmodel.V2Scheduler;
import java.util.List;

/** Gives the model's scheduler the signatures that the real one has, after erasure too. */
public final class CommandScheduler extends V2Scheduler<Command, Subsystem> {
  private static final CommandScheduler INSTANCE = new CommandScheduler();

  private CommandScheduler() {}

  public static CommandScheduler getInstance() {
    return INSTANCE;
  }

  public void schedule(Command... commands) {
    List.of(commands).forEach(this::start);
  }

  public void cancel(Command... commands) {
    List.of(commands).forEach(this::stop);
  }

  public Command requiring(Subsystem subsystem) {
    return holderOf(subsystem);
  }

  public void registerComposedCommands(Command... commands) {
    composed().addAll(List.of(commands));
  }

  public boolean isComposed(Command command) {
    return composed().contains(command);
  }
}
