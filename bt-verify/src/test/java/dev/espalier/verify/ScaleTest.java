package dev.espalier.verify;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.pipelineSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static org.junit.jupiter.api.Assertions.assertThrows;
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
import java.util.function.Function;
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
        40_000,
        Explorer.of(tree)
            .never(
                "spins on the way",
                now -> now.isRunning("Spin") && now.isRunning("NavigateWithReplanning")));
  }

  private Node dozenOf(Node stage) {
    return sequence(Collections.nCopies(12, stage));
  }

  private Explorer interruptible(Node mission) {
    return Explorer.of(reactiveFallback(sequence(rover.isClear(), rover.goTo()), mission));
  }

  private Node turns() {
    return roundRobin(rover.work(), rover.work(), rover.work());
  }

  @Test
  void howARunOnceEndedAndWhatIsBelowItAreForgotten() {
    assertProvedWithin(1_000, interruptible(dozenOf(turns().runOnce())));
  }

  @Test
  void aTreeThatRunsOnceForgetsTheStagesThatItHasPassed() {
    assertProvedWithin(
        1_000, Explorer.of(reactiveSequence(rover.isClear(), dozenOf(turns()))).once());
  }

  @Test
  void aClaimIsProvedWhateverADozenNodesRemember() {
    Node mission = dozenOf(fallback(turns().cooldown(Duration.ofSeconds(1)), rover.work()));

    Verdict verdict =
        interruptible(mission)
            .never("works on the way", now -> now.isRunning("goTo") && now.isRunning("work"))
            .limit(5_000)
            .explore();

    assertThat(verdict.isProved()).isTrue();
    assertThrows(IllegalStateException.class, verdict::deadEnd);
  }

  @Test
  void theMemoryThatAClaimDependsOnIsFollowed() {
    Fact stowed = Fact.named("stowed").fromSuccessOf("stow");
    Function<Node, Verdict> explore =
        first ->
            Explorer.of(resumingSequence(first, dozenOf(turns()), rover.goTo()))
                .never("drives unstowed", now -> now.isRunning("goTo") && !now.holds(stowed))
                .limit(5_000)
                .explore();

    assertThat(explore.apply(rover.stow()).isProved()).isTrue();
    Node late = sequence(waitFor(Duration.ofSeconds(1)), rover.work().named("stow").forceSuccess());
    assertThat(explore.apply(late).counterexample().orElseThrow().ticks()).isEqualTo(2);
  }

  @Test
  void aRunOnceThatSetsAKeyIsFollowed() {
    String stage = "<RoundRobin><Work/><Work/><Work/></RoundRobin>";
    String text =
        "<root BTCPP_format='4'><BehaviorTree ID='M'><Sequence><RunOnce><Script code='on := 1'/></RunOnce>"
            + stage.repeat(12)
            + "<GoTo _skipIf='on == 1'/></Sequence></BehaviorTree></root>";

    assertProvedWithin(
        5_000,
        Explorer.of(XmlTrees.parse(text, NodeRegistry.builtIns().with(rover)))
            .never("drives", now -> now.isRunning("GoTo")));
  }

  @Test
  void aPipelinesEarlierLeavesCountOnlyIfAClaimAsksAboutThem() {
    List<Node> leaves = new ArrayList<>(Collections.nCopies(20, rover.work()));
    leaves.add(0, rover.work().named("first"));
    leaves.add(rover.work().named("last"));
    Node pipeline = pipelineSequence(leaves);

    assertProvedWithin(2_000, Explorer.of(pipeline));
    for (boolean running : new boolean[] {false, true}) {
      Verdict verdict =
          Explorer.of(pipeline)
              .never("it", now -> now.isRunning("last") && now.isRunning("first") == running)
              .explore();
      assertThat(verdict.counterexample().orElseThrow().ticks()).isEqualTo(running ? 2 : 1);
    }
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
