package dev.espalier.examples.course;

import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;

import dev.espalier.Node;
import dev.espalier.ports.DoubleVariable;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import java.util.function.DoubleSupplier;

/** A decorator of your own. It keeps its state in variables, and the engine does the halting. */
public final class Step6CustomNode {
  private Step6CustomNode() {}

  /** A timeout in metres: fails once the robot has driven this far under the child. */
  static Node withinMetres(double limit, DoubleSupplier odometer, Node node) {
    return CustomNode.decorator("withinMetres", node)
        .build(
            setup -> {
              Child child = setup.child(0);
              DoubleVariable start = setup.doubleVariable();
              return (frame, starting) -> {
                double metres = odometer.getAsDouble();
                if (starting) {
                  start.set(frame, metres);
                }
                return metres - start.get(frame) > limit ? FAILURE : child.tick(frame);
              };
            });
  }

  public static void main(String[] args) {
    Robot robot = Robot.simulated();
    var drive = DriveNodes.of(robot.drive);

    robot.run(
        sequence(
            withinMetres(3, robot.wheels::metresDriven, drive.moveTo(Pose.TABLE)),
            withinMetres(3, robot.wheels::metresDriven, drive.moveTo(new Pose(2, 9)))));
  }
}
