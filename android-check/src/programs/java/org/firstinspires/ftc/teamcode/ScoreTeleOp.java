package org.firstinspires.ftc.teamcode;

import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitUntil;

import com.qualcomm.robotcore.eventloop.opmode.OpMode;
import com.qualcomm.robotcore.eventloop.opmode.TeleOp;
import dev.espalier.Node;
import dev.espalier.Tree;

@TeleOp
public class ScoreTeleOp extends OpMode {
  private Tree tree;

  @Override
  public void init() {
    DriveNodes drive = DriveNodes.of(new Drive(hardwareMap));
    LiftNodes lift = LiftNodes.of(new Lift(hardwareMap));
    Node sticks = drive.steer(() -> -gamepad1.left_stick_y, () -> gamepad1.right_stick_x);
    Node score = sequence(waitUntil(() -> gamepad1.a), lift.raise(), lift.release(), lift.lower());
    tree = Tree.of(parallel(sticks, score.repeatForever()));
  }

  @Override
  public void loop() {
    tree.tick();
    telemetry.addLine(tree.explain().toString());
  }

  @Override
  public void stop() {
    tree.close();
  }
}
