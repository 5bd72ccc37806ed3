package dev.espalier.tools.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.tools.cli.Outcome.tree;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  private static final Path NAV2 = Path.of("../../shared/btcpp/trees/nav2");
  @TempDir Path folder;

  private Outcome run(Object... arguments) {
    return Outcome.of(folder, arguments);
  }

  private Path models() throws IOException {
    return Files.writeString(
        folder.resolve("models.xml"),
        """
        <root BTCPP_format="4"><TreeNodesModel>
          <Action ID="FindCup"><output_port name="pose"/></Action>
          <Action ID="MoveTo"><input_port name="goal"/><input_port name="speed" type="double"/></Action>
        </TreeNodesModel></root>""");
  }

  @Test
  void everyErrorHasItsPlaceAndExitsWithOne() throws IOException {
    Path file =
        tree(
            folder.resolve("fetch.xml"),
            "Fetch",
            "<Sequence>\n  <findCup/>\n  <MoveTo speed=\"fast\"/>\n</Sequence>");

    Outcome outcome = run("check", "--models", models(), file);

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.out())
        .startsWith(
            "fetch.xml:3:3: error: unknown node <findCup>; did you mean 'FindCup'?\nfetch.xml:4:11: error: ");
    assertThat(outcome.err()).isEqualTo("2 errors, 0 warnings in 1 file\n");
  }

  @Test
  void aKeyThatNothingWritesIsAWarningUnlessItIsAnInput() throws IOException {
    Path file =
        tree(folder.resolve("fetch.xml"), "Fetch", "<MoveTo goal=\"{cup}\" _skipIf=\"docked\"/>");

    assertThat(run("check", "--models", models(), "--input", "docked", file))
        .isEqualTo(
            new Outcome(
                0,
                "fetch.xml:2:9: warning: 'cup' is read, but nothing writes it; if the program sets it, say --input cup\n",
                "0 errors, 1 warning in 1 file\n"));
    assertThat(run("check", "--models", models(), "--input", "cup", file).out())
        .contains("'docked'");
    assertThat(run("check", "--models", models(), "--input", "cup,docked", file).out()).isEmpty();
  }

  @Test
  void aSlipIsNotOfferedAsAnInput() throws IOException {
    Path file = tree(folder.resolve("a.xml"), "A", "<AlwaysSuccess _skipIf=\"not docked\"/>");

    String out = run("check", file).out();

    assertThat(out).contains("for the operator, write !");
    assertThat(out).contains("--input docked");
    assertThat(out).doesNotContain("--input not");
  }

  @Test
  void anInputMayBeSpelledAsInTheFile() throws IOException {
    Path file = tree(folder.resolve("a.xml"), "A", "<MoveTo goal=\"{@cup}\" speed=\"{pace}\"/>");

    assertThat(run("check", "--models", models(), "--input", "{@cup}, {pace}", file).out())
        .isEmpty();
  }

  @Test
  void unwrittenKeysAreListedBesideErrorsUnlessAFaultyElementMightWriteThem() throws IOException {
    Path file =
        tree(
            folder.resolve("a.xml"),
            "A",
            """
            <Sequence>
              <findCup pose="{cup}"/> <MoveTo goal="{cup}"/>
              <Script code="shelf := ("/> <MoveTo goal="{shelf}"/>
              <SubTree ID="Missing" out="{door}"/> <MoveTo goal="{door}"/>
              <MoveTo goal="{dock}" speed="fast"/>
            </Sequence>""");

    Outcome outcome = run("check", "--models", models(), file);

    assertThat(outcome.err()).isEqualTo("4 errors, 1 warning in 1 file\n");
    assertThat(outcome.out())
        .contains("a.xml:6:11: warning: 'dock' is read, but nothing writes it");
  }

  @Test
  void aMissingSubtreeThatSeesEveryKeyMightWriteAny() throws IOException {
    Path file =
        tree(
            folder.resolve("a.xml"),
            "A",
            "<Sequence><SubTree ID=\"B\" _autoremap=\"true\"/><MoveTo goal=\"{cup}\"/></Sequence>");

    assertThat(run("check", "--models", models(), file).err()).startsWith("1 error, 0 warnings");
  }

  @Test
  void aKeyIsUnwrittenEvenIfItsReaderCanDoWithoutIt() throws IOException {
    Path file =
        tree(
            folder.resolve("a.xml"),
            "A",
            """
            <Switch2 variable="{mode}" case_1="a" case_2="b">
              <WasEntryUpdated entry="{goal}"/> <AlwaysSuccess/> <AlwaysSuccess/>
            </Switch2>""");

    assertThat(run("check", "--input", "goal", file).out()).contains("'mode' is read, but nothing");
    assertThat(run("check", "--input", "mode", file).out()).contains("'goal' is read, but nothing");
  }

  @Test
  void aParentsOutputIsWrittenForItsChildren() throws IOException {
    Path parents =
        Files.writeString(
            folder.resolve("parents.xml"),
            """
            <root BTCPP_format="4"><TreeNodesModel>
              <Decorator ID="Track"><output_port name="pose"/></Decorator>
            </TreeNodesModel></root>""");
    Path file =
        tree(folder.resolve("a.xml"), "A", "<Track pose=\"{p}\"><MoveTo goal=\"{p}\"/></Track>");

    assertThat(run("check", "--models", models(), "--models", parents, file).out()).isEmpty();
  }

  @Test
  void unknownNodesWithoutModelsPointToTheOption() throws IOException {
    Path file = tree(folder.resolve("a.xml"), "A", "<MoveTo/>");

    assertThat(run("check", file).err()).contains("--models FILE");
  }

  @Test
  void aFileThatCannotBeReadHasAPositionAndIsCounted() throws IOException {
    Path file = Files.write(folder.resolve("a.xml"), new byte[] {'<', (byte) 0xe9, '>'});

    for (Outcome outcome : List.of(run("check", file), run("check", "--models", file, file))) {
      assertThat(outcome.out()).matches("a.xml:\\d+:\\d+: error: .*UTF-8\n");
      assertThat(outcome.err()).isEqualTo("1 error, 0 warnings in 1 file\n");
    }
  }

  @Test
  void aKeyThatMayBeUnsetIsAWarningAtTheNodeThatReadsIt() throws IOException {
    Path file =
        tree(
            folder.resolve("fetch.xml"),
            "Fetch",
            "<Sequence><Fallback><MoveTo/><FindCup pose=\"{cup}\"/></Fallback>\n<MoveTo goal=\"1\" _skipIf=\"cup\"/></Sequence>");

    assertThat(run("check", "--models", models(), file).out())
        .startsWith("fetch.xml:3:1: warning: MoveTo reads 'cup'");
  }

  @Test
  void aFolderSharesModelsAndSubtreesButNotMainTrees() throws IOException {
    models();
    tree(folder.resolve("a.xml"), "Approach", "<MoveTo goal=\"{target}\"/>");
    tree(folder.resolve("b.xml"), "Main", "<SubTree ID=\"Approach\" target=\"1;2\"/>");
    tree(folder.resolve("c.xml"), "Main", "<FindCup/>");
    Files.writeString(folder.resolve("package.xml"), "<package/>");

    assertThat(run("check", folder))
        .isEqualTo(new Outcome(0, "", "0 errors, 0 warnings in 4 files\n"));
  }

  @Test
  void aFolderReportsBrokenFilesAndAmbiguousSubtrees() throws IOException {
    tree(folder.resolve("a.xml"), "Part", "<AlwaysSuccess/>");
    tree(folder.resolve("b.xml"), "Part", "<AlwaysFailure/>");
    tree(folder.resolve("c.xml"), "Main", "<SubTree ID=\"Part\"/>");
    tree(folder.resolve("d.xml"), "Open", "<Sequence>");

    Outcome outcome = run("check", folder);

    assertThat(outcome.out())
        .containsMatch("b.xml:1:\\d+: error: tree 'Part' is also defined at a.xml");
    assertThat(outcome.out()).containsMatch("d.xml:2:\\d+: error: ");
    assertThat(outcome.code()).isEqualTo(1);
  }

  @Test
  void misuseExitsWithTwo() {
    for (Outcome outcome :
        List.of(
            run(),
            run("check"),
            run("chek", folder),
            run("check", folder),
            run("check", folder.resolve("missing.xml")),
            run("check", "--model", folder))) {
      assertThat(outcome.code()).isEqualTo(2);
      assertThat(outcome.err()).contains("--help");
    }
  }

  @Test
  void nav2sTreesHaveOneErrorAndUnwrittenSelectors() {
    assumeTrue(Files.isDirectory(NAV2), "Nav2's files are not in " + NAV2);

    Outcome outcome =
        run("check", "--models", NAV2.resolve("nav2_behavior_tree/nav2_tree_nodes.xml"), NAV2);

    assertThat(outcome.err()).startsWith("1 error, ");
    assertThat(outcome.out())
        .contains(
            "application_example.xml:22:13: error: unknown node <inverter>; did you mean 'Inverter'?");
    assertThat(outcome.out())
        .contains(
            "navigate_to_pose_w_bounds_check.xml:9:54: warning: 'selected_planner' is read, but nothing writes it");
    assertThat(outcome.out())
        .contains("navigate_to_pose_w_bounds_check.xml:12:35: warning: 'selected_controller'");
  }

  @Test
  void theMainTreesPortDefaultsAreItsFirstValues() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.xml"),
            """
    <root BTCPP_format="4">
      <BehaviorTree ID="A"><Sleep msec="{limit}"/></BehaviorTree>
      <TreeNodesModel><SubTree ID="A"><input_port name="limit" default="200"/></SubTree></TreeNodesModel>
    </root>""");

    assertThat(run("check", file).out()).isEmpty();
    assertThat(run("simulate", file).out()).contains("tick 3 at 200 ms: SUCCESS");
    assertThat(run("simulate", "--set", "limit=100", file).out())
        .contains("tick 2 at 100 ms: SUCCESS");
  }
}
