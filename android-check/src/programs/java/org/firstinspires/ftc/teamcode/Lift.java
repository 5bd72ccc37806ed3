package org.firstinspires.ftc.teamcode;

import com.qualcomm.robotcore.hardware.DcMotor;
import com.qualcomm.robotcore.hardware.HardwareMap;
import com.qualcomm.robotcore.hardware.Servo;
import dev.espalier.annotations.Action;

public class Lift {
  private final DcMotor motor;
  private final Servo claw;

  public Lift(HardwareMap hardwareMap) {
    motor = hardwareMap.get(DcMotor.class, "lift");
    claw = hardwareMap.get(Servo.class, "claw");
  }

  @Action(until = "isUp", onEnd = "stop")
  public void raise() {
    motor.setPower(1);
  }

  @Action(until = "isDown", onEnd = "stop")
  public void lower() {
    motor.setPower(-1);
  }

  @Action
  public void release() {
    claw.setPosition(1);
  }

  boolean isUp() {
    return motor.getCurrentPosition() >= 400;
  }

  boolean isDown() {
    return motor.getCurrentPosition() <= 0;
  }

  public void stop() {
    motor.setPower(0);
  }
}
