package dev.espalier.examples.commands;

import dev.espalier.Activity;
import dev.espalier.Status;

/** Runs a command as its own scheduler would. One adapter serves every command of a robot. */
public final class CommandAdapter implements Activity {
  private final Command command;
  private boolean ended;

  private CommandAdapter(Command command) {
    this.command = command;
  }

  /** The processor finds this method by its parameter's type. */
  public static Activity adapt(Command command) {
    return new CommandAdapter(command);
  }

  @Override
  public Status onStart() {
    command.initialize();
    return onRunning();
  }

  @Override
  public Status onRunning() {
    command.execute();
    if (!command.isFinished()) {
      return Status.RUNNING;
    }
    end(false);
    return Status.SUCCESS;
  }

  @Override
  public void onHalt() {
    end(true);
  }

  /** An activity that throws is halted, so an {@code end} that throws would be called again. */
  private void end(boolean interrupted) {
    if (!ended) {
      ended = true;
      command.end(interrupted);
    }
  }
}
