package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.xml.Rig.main;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Nav2NodesTest {
  private static final String THREE = "<Act name='a'/><Act name='b'/><Act name='c'/>";

  @Test
  void recoveryRetriesOnceByDefault() {
    Rig rig = Rig.of("<RecoveryNode><Act name='work'/><Act name='fix'/></RecoveryNode>", "work:F");
    assertThat(rig.tick()).isEqualTo("work:start:F fix:start:S work:start:F -> F");
  }

  @Test
  void withoutWrappingRoundRobinFailsOnceEveryChildHasHadItsTurn() {
    Rig rig = Rig.of("<RoundRobin wrap_around='false'>" + THREE + "</RoundRobin>", "b:F");
    assertThat(rig.tick()).isEqualTo("a:start:S -> S");
    assertThat(rig.tick()).isEqualTo("b:start:F c:start:S -> S");
    assertThat(rig.tick()).isEqualTo("-> F");
    assertThat(rig.tick()).isEqualTo("a:start:S -> S");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "{wrap}"})
  void roundRobinCanWrapAround(String wrap) {
    Rig rig =
        Rig.of(
            "<RoundRobin wrap_around='" + wrap + "'>" + THREE + "</RoundRobin>",
            "a:SF",
            "b:F",
            "c:SF");
    rig.set("wrap", true).tick();
    assertThat(rig.tick()).isEqualTo("b:start:F c:start:S -> S");
    assertThat(rig.tick()).isEqualTo("a:start:F b:start:F c:start:F -> F");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "_skipIf='false'"})
  void aPipelineReplansAtTheRateWhileItFollows(String condition) {
    Rig rig =
        Rig.of(
            "<PipelineSequence><RateController hz='2' "
                + condition
                + "><Act name='plan'/></RateController><Act name='follow'/></PipelineSequence>",
            "plan:RS",
            "follow:RRRRS");
    assertThat(rig.tick()).isEqualTo("plan:start:R -> R");
    assertThat(rig.tickAfter(100)).isEqualTo("plan:run:S follow:start:R -> R");
    assertThat(rig.tickAfter(499)).isEqualTo("follow:run:R -> R");
    assertThat(rig.tickAfter(1)).isEqualTo("plan:start:R follow:run:R -> R");
    assertThat(rig.tick()).isEqualTo("plan:run:S follow:run:R -> R");
    assertThat(rig.tick()).isEqualTo("follow:run:S -> S");
    assertThat(rig.tick()).isEqualTo("plan:start:R -> R");
  }

  @Test
  void aParentThatResetsItsChildrenStartsARateControllerAfresh() {
    Rig rig =
        Rig.of("<Sequence><RateController hz='1'><Act name='plan'/></RateController></Sequence>");
    rig.tick();
    assertThat(rig.tick()).isEqualTo("plan:start:S -> S");
  }

  @Test
  void aUsersNodeTakesThePlaceOfNav2s() {
    Rig rig =
        new Rig().with(nodes -> nodes.with("RoundRobin", element -> element.child().invert()));
    assertThat(rig.load(main("<RoundRobin><Act name='a'/></RoundRobin>")).tick())
        .isEqualTo("a:start:S -> F");
  }

  @Test
  void roundRobinWrapsUnlessAModelSaysOtherwise() {
    String tree = "<BehaviorTree ID='Main'><RoundRobin><Act name='a'/></RoundRobin></BehaviorTree>";
    String model =
        "<TreeNodesModel><Control ID='RoundRobin'><input_port name='wrap_around' default='false'/></Control></TreeNodesModel>";
    TreeLibrary models = TreeLibrary.parse(Rig.file(model));

    assertThat(secondTick(new Rig().load(Rig.file(tree)))).isEqualTo("a:start:S -> S");
    assertThat(secondTick(new Rig().load(Rig.file(tree + model)))).isEqualTo("-> F");
    assertThat(secondTick(new Rig().with(nodes -> nodes.withModels(models)).load(Rig.file(tree))))
        .isEqualTo("-> F");
  }

  private static String secondTick(Rig rig) {
    rig.tick();
    return rig.tick();
  }

  @Test
  void theDefaultTreeHasAllItsRecoveriesInEachOfTenMissions() {
    Path file =
        Path.of(
            "../../shared/btcpp/trees/nav2/nav2_bt_navigator/behavior_trees",
            "navigate_to_pose_w_replanning_and_recovery.xml");
    assumeTrue(Files.exists(file), "skipped: ../shared/btcpp/trees is not here");
    Set<String> failing = Set.of("FollowPath", "GoalUpdated");
    Set<String> remedies = Set.of("ClearLocalCostmap-Subtree", "Spin", "Wait", "BackUp");
    List<String> tried = new ArrayList<>();
    NodeRegistry nodes =
        NodeRegistry.builtIns()
            .stubbingUnknown(
                leaf -> {
                  String name = leaf.name();
                  return Nodes.attempt(
                      name,
                      () -> remedies.contains(name) ? tried.add(name) : !failing.contains(name));
                });

    try (Tree tree = Tree.builder(XmlTrees.load(file, nodes)).build()) {
      for (int mission = 0; mission < 10; mission++) {
        tried.clear();
        assertThat(tree.tick()).isEqualTo(Status.FAILURE);
        assertThat(tried)
            .containsExactly(
                "ClearLocalCostmap-Subtree",
                "Spin",
                "Wait",
                "BackUp",
                "ClearLocalCostmap-Subtree",
                "Spin")
            .inOrder();
        tree.halt();
      }
    }
  }

  @Test
  void everyScenarioRecordedFromNav2AgreesCallForCall() throws IOException {
    List<String> lines;
    try (InputStream in = getClass().getResourceAsStream("/traces/nav2.tsv")) {
      lines = new String(in.readAllBytes(), UTF_8).lines().toList();
    }
    assertThat(lines).hasSize(800);
    for (String line : lines) {
      String[] columns = line.split("\t", -1);
      assertWithMessage("%s", line)
          .that(play(columns[1], columns[2], columns[3]))
          .isEqualTo(columns[4]);
    }
  }

  /** Makes the moves, and gives the calls and results as the recordings spell them. */
  static String play(String xml, String leaves, String moves) {
    Rig rig = new Rig().leaves(leaves.replace('=', ':').split(",", -1)).load(xml).set("k", 0);
    List<String> steps = new ArrayList<>();
    for (int i = 0; i < moves.length(); i++) {
      char move = moves.charAt(i);
      if (Character.isDigit(move)) {
        rig.set("k", move - '0');
        continue;
      }
      String result = "H";
      if (move == 'h') {
        rig.tree.halt();
      } else {
        result = rig.tree.tick().name();
        rig.clock.advance(Duration.ofMillis(125));
      }
      steps.add((String.join(" ", rig.takeEvents()) + " =" + result).strip());
    }
    return String.join(" | ", steps)
        .replace(":start:", "+")
        .replace(":run:", ".")
        .replace(":halt", "!");
  }
}
