package dev.espalier.examples.warehouse;

import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import java.time.Duration;
import java.util.List;

/** The robot's behavior. Each subtree is a method that returns a node. */
public final class Mission {
  /** The items to bring to the bays. The caller supplies it. */
  public static final Key<List<String>> ORDER = new Key<List<String>>("order") {};

  /** The share of the charge at which the robot drops everything and goes to the charger. */
  public static final double RESERVE = 0.25;

  private static final Key<String> ITEM = Key.of("item", String.class);
  private static final Key<Pose> SHELF = Key.of("shelf", Pose.class);
  private static final Key<Pose> BAY = Key.of("bay", Pose.class);

  private final DriveNodes drive;
  private final CameraNodes camera;
  private final GripperNodes gripper;
  private final BatteryNodes battery;

  private Mission(Robot robot) {
    drive = DriveNodes.of(robot.drive());
    camera = CameraNodes.of(robot.camera());
    gripper = GripperNodes.of(robot.gripper());
    battery = BatteryNodes.of(robot.battery());
  }

  /** {@return the tree that has this robot deliver the {@link #ORDER}} */
  public static Node of(Robot robot) {
    return new Mission(robot).root();
  }

  /** The battery is checked on every tick, so charging pre-empts a delivery at any point. */
  private Node root() {
    return reactiveSequence(
            stayCharged(), forEach(ORDER, ITEM, deliver()).resuming().named("fillOrder"))
        .named("mission");
  }

  private Node stayCharged() {
    return fallback(
            battery.isAbove(RESERVE),
            sequence(travelTo(Input.of(Warehouse.CHARGER)), battery.charge()).named("recharge"))
        .named("stayCharged");
  }

  /** After a pre-emption this starts again, perhaps with the item already in the gripper. */
  private Node deliver() {
    return sequence(
            pickUp().skipIf(gripper.isHolding()),
            camera.findFreeBay().into(BAY),
            travelTo(BAY),
            gripper.release())
        .named("deliver");
  }

  private Node pickUp() {
    return sequence(camera.findItem(ITEM).into(SHELF), travelTo(SHELF), gripper.grip(ITEM))
        .named("pickUp");
  }

  /** Drives straight while the way is clear; when it is not, takes a detour and tries again. */
  private Node travelTo(Input<Pose> goal) {
    Key<Pose> detour = Key.local("detour", Pose.class);
    return recovery(
            3,
            drive.moveTo(goal).onlyWhile(camera.isClear(goal)),
            sequence(camera.findDetour(goal).into(detour), drive.moveTo(detour).speed(0.8))
                .named("avoid"))
        .named("travel")
        .timeout(Duration.ofSeconds(60));
  }
}
