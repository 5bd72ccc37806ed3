package dev.espalier.examples.warehouse;

import dev.espalier.Status;
import dev.espalier.TreeBuilder;
import dev.espalier.annotations.TreeFile;

/** The {@link Mission} again, from a file that the compiler checks against the robot's classes. */
@TreeFile(
    value = "mission.xml",
    nodes = {Drive.class, Camera.class, Gripper.class, Battery.class})
public final class XmlMission {
  private XmlMission() {}

  /** Runs the demo. */
  public static void main(String[] args) {
    var simulation = new Simulation();
    if (WarehouseDemo.run(builder(simulation), simulation, System.out) != Status.SUCCESS) {
      throw new IllegalStateException("the robot did not fill the order");
    }
  }

  static TreeBuilder builder(Simulation simulation) {
    Robot robot = simulation.robot();
    return XmlMissionTree.builder(
            robot.drive(),
            robot.camera(),
            robot.gripper(),
            robot.battery(),
            Warehouse.CHARGER,
            Warehouse.STOCK)
        .clock(simulation);
  }
}
