package dev.espalier.examples.course;

import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.examples.course.CameraNodes.FindCupNode;
import dev.espalier.examples.course.DriveNodes.MoveToNode;
import dev.espalier.testing.CallTrace;
import dev.espalier.testing.ManualClock;
import java.time.Duration;

/** Stubs run the real tree with no hardware. {@code Step5TestingTest} does the same in JUnit. */
public final class Step5Testing {
  private Step5Testing() {}

  /** The tree of step 2, on a robot that finds the cup and then drives for ever. */
  static TreeBuilder stuckOnTheWay() {
    Node fetch =
        Step2Fetch.fetch(
            DriveNodes.unbound(),
            CameraNodes.unbound(),
            GripperNodes.unbound(),
            BatteryNodes.unbound());
    return Tree.builder(fetch)
        .stub(BatteryNodes.IsAboveNode.class, SUCCESS)
        .stubResult(FindCupNode.class, new Pose(1, 2))
        .stub(MoveToNode.class, RUNNING)
        .stub(GripperNodes.CloseNode.class, SUCCESS);
  }

  public static void main(String[] args) {
    ManualClock clock = new ManualClock();
    CallTrace trace = new CallTrace();
    try (Tree tree = stuckOnTheWay().clock(clock).listener(trace).build()) {
      for (int tick = 1; tick <= 3; tick++) {
        System.out.println(tree.tick() + " " + trace.drain());
        clock.advance(Duration.ofSeconds(5));
      }
    }
  }
}
