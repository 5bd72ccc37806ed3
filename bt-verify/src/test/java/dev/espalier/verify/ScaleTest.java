package dev.espalier.verify;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TreeDefinition;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import dev.espalier.xml.model.NodeModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Large trees, held to a number of states, which decides both time and memory. */
final class ScaleTest {
  private static final Path NAV2 = Path.of("../../shared/btcpp/trees/nav2");

  private final RoverNodes rover = RoverNodes.unbound();

  private static void assertProvedWithin(int states, Explorer explorer) {
    Verdict verdict = explorer.limit(states).explore();
    assertWithMessage("%s", verdict).that(verdict.isProved()).isTrue();
  }

  @Test
  void fiftyChecksInARowAreNotTwoToTheFiftyPaths() {
    Node item = fallback(rover.isClear(), rover.work().timeout(Duration.ofSeconds(1)));
    Fact failed = Fact.named("a mend failed").fromFailureOf("work").untilStartOf("list");
    Node checklist = sequence(sequence(Collections.nCopies(50, item)).named("list"), rover.goTo());

    assertProvedWithin(
        2_000,
        Explorer.of(checklist)
            .never("drives unmended", now -> now.isRunning("goTo") && now.holds(failed)));
  }

  @Test
  void navTwosDefaultTreeIsExploredWhole() {
    assumeTrue(Files.exists(NAV2), "skipped: ../shared/btcpp/trees is not here");
    NodeRegistry models =
        NodeRegistry.builtIns().withModels(NAV2.resolve("nav2_behavior_tree/nav2_tree_nodes.xml"));
    Set<String> conditions =
        models.models().stream()
            .filter(model -> model.kind() == NodeModel.Kind.CONDITION)
            .map(NodeModel::id)
            .collect(Collectors.toSet());
    // Every action may run for any time, even those that only pick a planner.
    NodeRegistry leaves =
        models.stubbingUnknown(
            leaf ->
                (conditions.contains(leaf.id())
                        ? CustomNode.condition(leaf.id())
                        : CustomNode.leaf(leaf.id()))
                    .build(setup -> (frame, starting) -> Status.SUCCESS));
    TreeDefinition tree =
        XmlTrees.load(
            NAV2.resolve(
                "nav2_bt_navigator/behavior_trees/navigate_to_pose_w_replanning_and_recovery.xml"),
            leaves);

    assertProvedWithin(
        2_000_000,
        Explorer.of(tree)
            .never(
                "spins on the way",
                now -> now.isRunning("Spin") && now.isRunning("NavigateWithReplanning")));
  }

  @Test
  void aMissionOfThreeHundredNodesIsProved() {
    List<Node> stages = new ArrayList<>();
    for (int stage = 0; stage < 12; stage++) {
      List<Node> remedies = List.of(rover.work(), waitFor(Duration.ofSeconds(2)));
      Node travel =
          recovery(
              2,
              reactiveSequence(rover.isClear(), rover.goTo()).timeout(Duration.ofSeconds(60)),
              stage < 2 ? roundRobin(remedies) : fallback(remedies));
      Node pick =
          sequence(
                  rover.extend(),
                  parallel(rover.work().retry(3), rover.work()),
                  fallback(rover.isClear(), rover.work()))
              .finallyRun(rover.stow(), Duration.ofSeconds(5));
      stages.add(
          sequence(rover.stow(), travel, pick.retry(2), rover.work().skipIf(rover.isClear())));
    }
    Node charge =
        sequence(
            rover.isClear().latchUntil(rover.isClear()), rover.stow(), rover.goTo(), rover.work());
    TreeDefinition mission =
        TreeDefinition.of(
            reactiveFallback(
                sequence(rover.isClear(), rover.work().urgent()),
                charge,
                resumingSequence(stages)));
    Fact armOut = Fact.named("arm out").fromStartOf("extend").untilSuccessOf("stow");

    assertThat(mission.size()).isAtLeast(300);
    assertProvedWithin(
        2_000_000,
        Explorer.of(mission)
            .never("drives with the arm out", now -> now.isRunning("goTo") && now.holds(armOut)));
  }
}
