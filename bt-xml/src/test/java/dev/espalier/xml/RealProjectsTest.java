package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.espalier.WiringException;
import dev.espalier.xml.syntax.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Files from public robot projects, which stay with their authors and outside this repository. */
class RealProjectsTest {
  private static final Path TREES = Path.of("../../shared/btcpp/trees");
  private static final Path NAV2 = TREES.resolve("nav2/nav2_bt_navigator/behavior_trees");
  private static final NodeRegistry STUBS = NodeRegistry.builtIns().stubbingUnknown();

  record Row(Path file, boolean ok, String tree, String nodes, String reason) {}

  @BeforeEach
  void skipWithoutTheFiles() {
    assumeTrue(Files.isDirectory(TREES), "skipped: ../shared/btcpp/trees is not here");
  }

  @Test
  void everyTreeThatTheOtherLibraryLoadsHasTheSameNodeCount() throws IOException {
    List<Row> rows = manifest().filter(row -> row.ok() && !row.tree().equals("-")).toList();
    assertThat(rows.size()).isGreaterThan(80);
    for (Row row : rows) {
      assertWithMessage("%s", row)
          .that(XmlTrees.load(row.file(), row.tree(), STUBS).size())
          .isEqualTo(Integer.parseInt(row.nodes()));
    }
  }

  @Test
  void filesThatItRefusesForLittleReasonLoad() throws IOException {
    List<Row> rows =
        manifest()
            .filter(row -> row.reason().matches("space in.*|.*ReactiveSequence.*|.*_threshold"))
            .toList();
    assertThat(rows).hasSize(8);
    for (Row row : rows) {
      TreeLibrary library = TreeLibrary.read(row.file());
      assertThat(library.treeIds()).isNotEmpty();
      for (String id : library.treeIds()) {
        assertWithMessage("%s", row).that(library.load(id, STUBS).size()).isGreaterThan(1);
      }
    }
  }

  @Test
  void theMalformedFileIsRefusedWithItsLine() throws IOException {
    Row row =
        manifest().filter(each -> each.reason().startsWith("malformed")).findFirst().orElseThrow();
    assertThat(assertThrows(WiringException.class, () -> XmlTrees.load(row.file(), STUBS)))
        .hasMessageThat()
        .contains(
            ".xml:33:11: error: expected an attribute, '>' or '/>' in <Action>, but found '#'");
  }

  @Test
  void aTreeUsedAsATagIsRefusedWithTheRightSpelling() {
    Path file = TREES.resolve("btcpp/examples/test_files/subtree_test.xml");
    assertThat(assertThrows(WiringException.class, () -> XmlTrees.load(file, STUBS)))
        .hasMessageThat()
        .contains(":8:13: error: 'CheckStatus' is a tree; write <SubTree ID=\"CheckStatus\"/>");
  }

  @Test
  void nav2sTreesAreSoundByNav2sModels() throws IOException {
    try (Stream<Path> files = Files.list(NAV2)) {
      for (Path file : files.toList()) {
        assertThat(Problems.errorsIn(TreeLibrary.read(file).check(nav2()).problems())).isEmpty();
      }
    }
  }

  @Test
  void nav2sModelsRevealAMisspeltTagAndKeysThatNothingWrites() {
    Path docking =
        TREES.resolve(
            "nav2/nav2_docking/opennav_docking_bt/behavior_trees/application_example.xml");
    assertThat(TreeLibrary.read(docking).check(nav2()).problems().toString())
        .contains(":22:13: error: unknown node <inverter>; did you mean 'Inverter'?");

    TreeCheck bounds =
        TreeLibrary.read(NAV2.resolve("navigate_to_pose_w_bounds_check.xml")).check(nav2());
    assertThat(
            bounds.inputs().stream().filter(TreeCheck.Input::required).map(TreeCheck.Input::name))
        .containsAtLeast("selected_planner", "selected_controller");
  }

  @Test
  void aModelDoesNotSayWhenAnOutputIsWrittenSoNoWarningGuesses() {
    Path file = NAV2.resolve("navigate_to_pose_w_replanning_and_recovery.xml");
    assertThat(TreeLibrary.read(file).check(nav2()).problems()).isEmpty();
  }

  @Test
  void aGroot2ProjectIsSoundByItsOwnModels() {
    TreeLibrary project =
        TreeLibrary.read(
            TREES.resolve("husarion/husarion_ugv_manager/behavior_trees/LightsBT.btproj"));
    TreeCheck check = project.check(NodeRegistry.builtIns().withModels(project));
    assertThat(Problems.errorsIn(check.problems())).isEmpty();
    assertThat(check.inputs().stream().map(TreeCheck.Input::name)).contains("battery_status");
  }

  private static NodeRegistry nav2() {
    return NodeRegistry.builtIns()
        .withModels(TREES.resolve("nav2/nav2_behavior_tree/nav2_tree_nodes.xml"));
  }

  private static Stream<Row> manifest() throws IOException {
    return Files.readAllLines(TREES.resolve("manifest.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(f -> new Row(TREES.resolve(f[0]), f[5].equals("ok"), f[6], f[7], f[8]));
  }
}
