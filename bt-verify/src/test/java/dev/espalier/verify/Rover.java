package dev.espalier.verify;

import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.util.concurrent.CompletableFuture;

/** A robot whose code no test may call. */
@SuppressWarnings("DoNotCallSuggester") // The generated nodes must be able to call them.
final class Rover {
  @Condition
  boolean isClear() {
    throw called();
  }

  @Condition
  boolean isArmOut() {
    throw called();
  }

  @Action(until = "isDone", onHalt = "stop")
  void goTo() {
    throw called();
  }

  @Action(until = "isDone", onHalt = Action.NOTHING)
  void extend() {
    throw called();
  }

  @Action(until = "isDone", onHalt = Action.NOTHING)
  void stow() {
    throw called();
  }

  @Action
  Status work() {
    throw called();
  }

  @Action
  int count() {
    throw called();
  }

  @Action(onEnd = "release")
  Status hold() {
    throw called();
  }

  CompletableFuture<Void> release() {
    throw called();
  }

  boolean isDone() {
    throw called();
  }

  void stop() {
    throw called();
  }

  static AssertionError called() {
    return new AssertionError("the explorer called the robot");
  }
}
