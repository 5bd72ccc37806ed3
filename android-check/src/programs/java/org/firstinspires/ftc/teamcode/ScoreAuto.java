package org.firstinspires.ftc.teamcode;

import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;

import com.qualcomm.robotcore.eventloop.opmode.Autonomous;
import com.qualcomm.robotcore.eventloop.opmode.LinearOpMode;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import java.time.Duration;

@Autonomous
public class ScoreAuto extends LinearOpMode {
  public final MemoryRecorder recorder = Recorder.inMemory(1 << 20);

  @Override
  public void runOpMode() {
    DriveNodes drive = DriveNodes.of(new Drive(hardwareMap));
    LiftNodes lift = LiftNodes.of(new Lift(hardwareMap));
    Node routine =
        sequence(
            parallel(drive.forwardTo(300), lift.raise()).timeout(Duration.ofSeconds(5)),
            lift.release(),
            parallel(drive.forwardTo(500), lift.lower()));

    try (Tree tree = Tree.builder(routine).listener(recorder).build()) {
      waitForStart();
      tree.run(Duration.ofMillis(20), this::opModeIsActive, () -> show(tree));
    }
  }

  private void show(Tree tree) {
    telemetry.addLine(tree.explain().toString());
    telemetry.update();
  }
}
