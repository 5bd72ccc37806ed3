package dev.espalier.benchmarks;

import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.benchmarks.workload.Blueprint;
import dev.espalier.benchmarks.workload.Leaf;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import java.util.ArrayList;
import java.util.List;

/** Makes Espalier's nodes from a blueprint, with the calls that a user would write out. */
final class BlueprintNodes {
  private BlueprintNodes() {}

  static Node of(Blueprint shape, SimulatedRobotNodes robot) {
    if (shape instanceof Blueprint.Use use) {
      return leaf(use.leaf(), use.argument(), robot);
    }
    Blueprint.Parent parent = (Blueprint.Parent) shape;
    List<Node> children = new ArrayList<>(parent.children().size());
    for (Blueprint child : parent.children()) {
      children.add(of(child, robot));
    }
    return switch (parent.kind()) {
      case SEQUENCE -> Nodes.sequence(children);
      case FALLBACK -> Nodes.fallback(children);
      case REACTIVE_SEQUENCE -> Nodes.reactiveSequence(children);
      case REACTIVE_FALLBACK -> Nodes.reactiveFallback(children);
      case NOT -> children.get(0).invert();
    };
  }

  private static Node leaf(Leaf leaf, int argument, SimulatedRobotNodes robot) {
    return switch (leaf) {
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
