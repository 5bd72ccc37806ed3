package dev.espalier.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.TreeDefinition;
import dev.espalier.benchmarks.nodes.NodeWorkload;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class WorkloadsTest {
  static Stream<String> contestants() {
    Stream<String> compared =
        Stream.of("mission", "wide", "deep", "ports")
            .flatMap(
                workload ->
                    Stream.of("dsl", "shared", "xml", "follower", "gdx", "hand")
                        .map(engine -> workload + "/" + engine));
    return Stream.concat(
        compared,
        Stream.of(
            "big/dsl",
            "bigall/dsl",
            "seed-1/dsl",
            "seed-2/dsl",
            "robot-1/dsl",
            "robot-2/recorded"));
  }

  @ParameterizedTest
  @MethodSource("contestants")
  void eachContestantMakesTheSpecifiedCalls(String name) {
    assertDoesNotThrow(() -> Checksums.verify(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"shared", "gdx", "hand"})
  void eachSwarmMakesTheSpecifiedCalls(String engine) {
    assertDoesNotThrow(
        () -> Checksums.verifySwarm("mission/" + engine, Contestant.named("mission/" + engine)));
  }

  @Test
  void aRobotsTreeHas55NodesWhateverTheSeed() {
    for (int seed = 0; seed < 50; seed++) {
      var root = EspalierTrees.root("robot-" + seed, SimulatedRobotNodes.of(new SimulatedRobot(0)));
      assertThat(TreeDefinition.of(root).size()).isEqualTo(55);
    }
  }

  static Stream<String> kinds() {
    return NodeWorkload.ALL.stream();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void eachKindOfNodeMakesTheCallsOfItsHandWrittenForm(String workload) {
    NodeWorkload ours = new NodeWorkload(workload, "dsl");
    ours.tick();
    assertDoesNotThrow(ours::verify);
    if (NodeWorkload.exists(workload, "gdx")) {
      assertThat(new NodeWorkload(workload, "gdx").checksum()).isNotEqualTo(0);
    }
  }

  @Test
  void aTreeThatHasRunIsCheckedAgainAndAWrongOneIsRefused() {
    SimulatedRobot robot = new SimulatedRobot(0);
    var tree = (EspalierTrees.Ticking) Contestant.named("mission/dsl").instantiate(robot);
    robot.checksumAfter(1_234, tree);

    assertDoesNotThrow(() -> Checksums.verifyAgain("mission/dsl", robot, tree));
    assertThrows(IllegalStateException.class, () -> Checksums.verifyAgain("wide/dsl", robot, tree));
  }

  @Test
  void anInstanceOfTheMissionHoldsAtMost250Bytes() {
    assertThat(Footprint.bytesPerMission("shared")).isAtMost(250);
  }
}
