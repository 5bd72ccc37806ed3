package org.firstinspires.ftc.teamcode;

import com.qualcomm.robotcore.hardware.DcMotor;
import com.qualcomm.robotcore.hardware.HardwareMap;
import dev.espalier.annotations.Action;

public class Drive {
  private final DcMotor left;
  private final DcMotor right;

  public Drive(HardwareMap hardwareMap) {
    left = hardwareMap.get(DcMotor.class, "left");
    right = hardwareMap.get(DcMotor.class, "right");
  }

  @Action(until = "hasReached", onEnd = "stop")
  public void forwardTo(int position) {
    steer(0.6, 0);
  }

  boolean hasReached(int position) {
    return left.getCurrentPosition() >= position;
  }

  @Action(everyTick = true, onEnd = "stop")
  public void steer(double forward, double turn) {
    left.setPower(forward + turn);
    right.setPower(forward - turn);
  }

  public void stop() {
    steer(0, 0);
  }
}
