package org.wpilib.command3;

/** Models the events that end a command. */
public interface SchedulerEvent {
  /** Its body returned. */
  record Completed(Command command) implements SchedulerEvent {}

  /** Its body threw. */
  record CompletedWithError(Command command) implements SchedulerEvent {}

  /** Its body will never go on. */
  record Canceled(Command command) implements SchedulerEvent {}
}
