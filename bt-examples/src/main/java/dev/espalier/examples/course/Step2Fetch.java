package dev.espalier.examples.course;

import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import java.time.Duration;

/** A typed key carries one node's result to another, and the compiler checks the order. */
public final class Step2Fetch {
  static final Key<Pose> CUP = Key.of("cup", Pose.class);

  private Step2Fetch() {}

  static Node fetch(
      DriveNodes drive, CameraNodes camera, GripperNodes gripper, BatteryNodes battery) {
    Node fetch =
        reactiveSequence(
            battery.isAbove(0.2),
            sequence(
                camera.findCup().into(CUP),
                drive.moveTo(CUP).speed(0.8).timeout(Duration.ofSeconds(10)),
                gripper.close().retry(3)));
    return fetch;
  }

  static Node fetch(Robot robot) {
    var drive = DriveNodes.of(robot.drive);
    var camera = CameraNodes.of(robot.camera);
    var gripper = GripperNodes.of(robot.gripper);
    var battery = BatteryNodes.of(robot.battery);
    return fetch(drive, camera, gripper, battery);
  }

  /** Unlike the other steps, this one runs in real time. */
  public static void main(String[] args) {
    Node fetch = fetch(new Robot(TreeClock.system(), System.out::println));

    try (Tree tree = Tree.of(fetch)) {
      System.out.println(tree.run(Duration.ofMillis(20)));
    }
  }
}
