package dev.espalier.loading;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.espalier.Key;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** Nav2's own default tree, which stays with its authors and outside this repository. */
class Nav2TreeTest {
  private static final Path FILE =
      Path.of("../../shared/btcpp/trees/nav2/nav2_bt_navigator/behavior_trees")
          .resolve("navigate_to_pose_w_replanning_and_recovery.xml");

  private final Navigator robot = new Navigator();

  @Test
  void aPlannerThatFailsIsRecoveredAndTheRobotArrives() {
    robot.plansThatFail = 4;
    assertThat(navigate()).isEqualTo(SUCCESS);
    assertThat(robot.log)
        .containsExactly(
            "GridBased fails",
            "clear global",
            "GridBased fails",
            "clear local",
            "clear global",
            "GridBased fails",
            "clear global",
            "GridBased fails",
            "spin 1.57",
            "GridBased plans",
            "follow to 5.0",
            "follow to 5.0",
            "follow to 5.0")
        .inOrder();
  }

  @Test
  void aLongRouteIsPlannedAgainOnceASecond() {
    robot.stepsLeft = 25;
    assertThat(navigate()).isEqualTo(SUCCESS);
    assertThat(Collections.frequency(robot.log, "GridBased plans")).isEqualTo(3);
  }

  @Test
  void navigationFailsOnceEveryRecoveryHasBeenTried() {
    robot.plansThatFail = Integer.MAX_VALUE;
    assertThat(navigate()).isEqualTo(FAILURE);
    assertThat(robot.log)
        .containsAtLeast("clear local", "spin 1.57", "wait 5.0", "back up 0.3")
        .inOrder();
  }

  private Status navigate() {
    assumeTrue(Files.exists(FILE), "skipped: ../shared/btcpp/trees is not here");
    var clock = new ManualClock();
    TreeDefinition definition =
        XmlTrees.load(FILE, NodeRegistry.builtIns().with(NavigatorNodes.of(robot)));
    assertThat(definition.requiredInputs().stream().map(Key::name)).containsExactly("goal");
    Key<Navigator.Pose> goal = Key.of("goal", Navigator.Pose.class);
    try (Tree tree =
        Tree.builder(definition).clock(clock).set(goal, new Navigator.Pose(5, 0)).build()) {
      for (int tick = 0; tick < 100 && tree.tick() == RUNNING; tick++) {
        clock.advance(Duration.ofMillis(100));
      }
      return tree.status();
    }
  }
}
