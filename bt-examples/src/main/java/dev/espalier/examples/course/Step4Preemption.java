package dev.espalier.examples.course;

import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Node;

/** A reactive node asks its first children again on every tick, and halts what must give way. */
public final class Step4Preemption {
  private Step4Preemption() {}

  public static void main(String[] args) {
    Robot robot = Robot.simulated();
    var drive = DriveNodes.of(robot.drive);
    var gripper = GripperNodes.of(robot.gripper);
    var battery = BatteryNodes.of(robot.battery);
    robot.battery.setLevel(0.3);

    Node stayCharged =
        fallback(battery.isAbove(0.2), sequence(drive.moveTo(Pose.DOCK), battery.swap()));
    Node work = sequence(drive.moveTo(Pose.TABLE), gripper.close());
    robot.run(reactiveSequence(stayCharged, work));
  }
}
