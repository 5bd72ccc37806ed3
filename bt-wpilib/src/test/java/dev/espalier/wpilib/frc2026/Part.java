package dev.espalier.wpilib.frc2026;

import dev.espalier.annotations.Action;
import edu.wpi.first.wpilibj2.command.Command;
import edu.wpi.first.wpilibj2.command.Subsystem;
import java.util.List;
import java.util.Set;

/** A subsystem whose commands write down each call. */
final class Part implements Subsystem {
  private final List<String> calls;
  boolean atGoal = true;
  int stepsToGoal = 2;

  Part(List<String> calls) {
    this.calls = calls;
  }

  /** Finishes after so many steps, or never for 0. */
  @Action
  Command work(String label, int steps) {
    return command(label, steps, this);
  }

  /** Requires a subsystem that the signature does not show. */
  @Action
  Command workOn(List<Part> other, String label, int steps) {
    return command(label, steps, other.get(0));
  }

  @Action(until = "isAtGoal")
  Command reach() {
    return command("reach", 0, this);
  }

  @Action(everyTick = true, onEnd = "stop")
  void spin() {
    calls.add("spin");
  }

  void stop() {
    calls.add("stop");
  }

  boolean isAtGoal() {
    return atGoal;
  }

  private Command command(String label, int steps, Part required) {
    Command command =
        new Command() {
          private int done;

          @Override
          public void initialize() {
            done = 0;
            calls.add(label + " starts");
          }

          @Override
          public void execute() {
            done++;
            atGoal = done >= stepsToGoal;
            calls.add(label);
          }

          @Override
          public boolean isFinished() {
            return done == steps;
          }

          @Override
          public void end(boolean interrupted) {
            calls.add(label + (interrupted ? " is cut" : " ends"));
          }
        };
    command.addRequirements(Set.of(required));
    return command;
  }
}
