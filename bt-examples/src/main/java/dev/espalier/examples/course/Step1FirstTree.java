package dev.espalier.examples.course;

import static dev.espalier.Nodes.sequence;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.time.Duration;

/** Annotated methods become nodes, and each tick moves the tree on without waiting. */
public final class Step1FirstTree {
  private Step1FirstTree() {}

  public static void main(String[] args) {
    ManualClock clock = new ManualClock();
    Robot robot = new Robot(clock, System.out::println);

    var drive = DriveNodes.of(robot.drive);
    var gripper = GripperNodes.of(robot.gripper);
    Node grab = sequence(drive.moveTo(Pose.TABLE), gripper.close());

    try (Tree tree = Tree.of(grab)) {
      for (int tick = 1; tick <= 3; tick++) {
        robot.log("tick " + tick + " gives " + tree.tick());
        clock.advance(Duration.ofSeconds(2));
      }
    }
  }
}
