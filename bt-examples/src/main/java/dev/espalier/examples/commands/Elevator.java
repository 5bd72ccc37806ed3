package dev.espalier.examples.commands;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.AdaptWith;
import dev.espalier.annotations.Uses;
import java.util.function.Consumer;

/** A subsystem whose methods build commands. {@code @Uses} stands for their requirement. */
@AdaptWith(CommandAdapter.class)
@Uses("carriage")
public final class Elevator {
  private static final double METRES_PER_CYCLE = 0.02;
  private static final double TOLERANCE = 0.01;

  private final Consumer<String> log;
  private double height;
  private double power;

  Elevator(Consumer<String> log) {
    this.log = log;
  }

  /** Builds the command that brings the carriage to a height. */
  @Action
  public Command moveTo(double metres) {
    return new Command() {
      @Override
      public void initialize() {
        log.accept("moveTo(" + metres + ") starts");
      }

      @Override
      public void execute() {
        power = Math.max(-1, Math.min(1, (metres - height) / METRES_PER_CYCLE));
      }

      @Override
      public boolean isFinished() {
        return Math.abs(metres - height) < TOLERANCE;
      }

      @Override
      public void end(boolean interrupted) {
        power = 0;
        log.accept("moveTo(" + metres + ") " + (interrupted ? "is interrupted" : "finishes"));
      }
    };
  }

  double height() {
    return height;
  }

  double power() {
    return power;
  }

  void simulateCycle() {
    height += power * METRES_PER_CYCLE;
  }
}
