package dev.espalier.benchmarks.workload;

import dev.espalier.Node;
import java.util.List;

/** The leaves that have no port, or one constant. */
public enum Leaf {
  ESTOP,
  OBSTACLE,
  BATTERY_OK,
  LOCALIZED,
  DOOR_OPEN,
  HOLDING,
  ZONE_A,
  ZONE_B,
  ZONE_C,
  ZONE_D,
  PLAN,
  REPORT,
  BRAKE,
  BACK_UP,
  SPIN,
  DRIVE,
  DOCK,
  CHARGE,
  OPEN_DOOR,
  PICK,
  PLACE;

  static final List<Leaf> FLAGS = List.of(values()).subList(0, 6);
  static final List<Leaf> ZONES = List.of(values()).subList(6, 10);
  static final List<Leaf> QUICK = List.of(values()).subList(10, 12);
  static final List<Leaf> LONG = List.of(values()).subList(12, 21);

  public Node node(SimulatedRobotNodes robot, int argument) {
    return switch (this) {
      case ESTOP -> robot.estop();
      case OBSTACLE -> robot.obstacle();
      case BATTERY_OK -> robot.batteryOk();
      case LOCALIZED -> robot.localized();
      case DOOR_OPEN -> robot.doorOpen();
      case HOLDING -> robot.holding();
      case ZONE_A -> robot.zoneA(argument);
      case ZONE_B -> robot.zoneB(argument);
      case ZONE_C -> robot.zoneC(argument);
      case ZONE_D -> robot.zoneD(argument);
      case PLAN -> robot.plan();
      case REPORT -> robot.report();
      case BRAKE -> robot.brake(argument);
      case BACK_UP -> robot.backUp(argument);
      case SPIN -> robot.spin(argument);
      case DRIVE -> robot.drive(argument);
      case DOCK -> robot.dock(argument);
      case CHARGE -> robot.charge(argument);
      case OPEN_DOOR -> robot.openDoor(argument);
      case PICK -> robot.pick(argument);
      case PLACE -> robot.place(argument);
    };
  }
}
