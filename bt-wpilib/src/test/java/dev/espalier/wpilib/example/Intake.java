package dev.espalier.wpilib.example;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import edu.wpi.first.wpilibj2.command.Command;
import edu.wpi.first.wpilibj2.command.SubsystemBase;

public class Intake extends SubsystemBase {
  final Motor roller = new Motor();
  boolean beamBroken;

  @Action(until = "hasPiece")
  public Command collect() {
    return runEnd(() -> roller.set(0.8), roller::stopMotor);
  }

  @Action
  public Command eject(double power) {
    return runEnd(() -> roller.set(-power), roller::stopMotor);
  }

  @Condition
  public boolean hasPiece() {
    return beamBroken;
  }

  static final class Motor {
    double power;

    void set(double power) {
      this.power = power;
    }

    void stopMotor() {
      power = 0;
    }
  }
}
