package dev.espalier.examples.course;

import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.sequence;

import java.time.Duration;

/**
 * Failure is an ordinary result: retry it, bound it with a timeout, or fall back on another plan.
 */
public final class Step3Failure {
  private Step3Failure() {}

  public static void main(String[] args) {
    Robot robot = Robot.simulated();
    var drive = DriveNodes.of(robot.drive);
    var gripper = GripperNodes.of(robot.gripper);
    Pose farShelf = new Pose(0, 9);
    robot.gripper.slipNext(2);

    robot.run(
        sequence(
            fallback(
                drive.moveTo(farShelf).timeout(Duration.ofSeconds(3)), drive.moveTo(Pose.TABLE)),
            gripper.close().retry(3)));
  }
}
