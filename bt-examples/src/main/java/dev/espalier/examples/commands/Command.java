package dev.espalier.examples.commands;

/** A stand-in for the framework's type, with the four methods of a WPILib command. */
public interface Command {
  /** Is called once, first. */
  default void initialize() {}

  /** Is called on every cycle. */
  default void execute() {}

  /** Is asked after each {@link #execute}. */
  boolean isFinished();

  /** Is called once, last. */
  default void end(boolean interrupted) {}
}
