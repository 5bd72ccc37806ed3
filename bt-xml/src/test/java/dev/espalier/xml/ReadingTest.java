package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.WiringException;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.document.RosPackages;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  private static final NodeRegistry NODES = NodeRegistry.builtIns();
  @TempDir Path folder;

  @Test
  void xmlAsRobotProjectsWriteItIsRead() {
    Rig rig =
        new Rig()
            .load(
                """
        stray a < b text <?xml version="1.0"?> <!DOCTYPE root>
        <root BTCPP_format="4"><!-- a -- b --><BehaviorTree>
          <Script name="한글"code="x := 1<2 && 3&gt;2; s := '&#x1F916;&amp;lt;'" _collapsed="true"/>
        </BehaviorTree><Other/></root>""");
    rig.tick();
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("x", 1.0, "s", "🤖&lt;");
    assertThat(rig.tree.definition().root().name()).isEqualTo("한글");
    assertThat(rig.tree.definition().warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void placesAreTheSameWhateverEndsALine(String end) throws IOException {
    Path file = write("a.xml", "\uFEFF" + main(end + end + "  <Sleep" + end + "\tmsec='x'/>"));
    assertThat(refusal(file)).startsWith(file + ":4:2: error: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <root><a></b></root>      | 1:10: error: found </b>, but <a> from line 1 is still open
      <root><a>                 | 1:7: error: <a> is never closed
      <root a='1' a='2'/>       | 1:13: error: <root> has the attribute 'a' twice
      <root a=“1”/>             | 1:9: error: the value of 'a' needs straight quotes
      <root a='1/>              | 1:7: error: this value is never closed
      <root><!-- </root>        | 1:7: error: this comment is never closed
      <root/><root/>            | 1:8: error: <root> comes after the end of <root>
      <root a='&#0;'/>          | 1:7: error: &#0; is not a character
      <package/>                | 1:1: error: a tree file starts with <root>, not <package>
      nothing                   | 1:8: error: no XML here
      """)
  void malformedXmlIsRefusedAtItsPlace(String xml, String message) {
    assertThat(errors(xml)).startsWith("<text>:" + message);
  }

  @Test
  void anEncodingThatTheFileDoesNotGiveIsRefused() throws IOException {
    for (Charset charset : List.of(UTF_16LE, ISO_8859_1)) {
      Path file =
          Files.writeString(folder.resolve("a.xml"), main("<AlwaysSuccess name='é'/>"), charset);
      assertThat(refusal(file)).endsWith("save it as UTF-8");
    }
  }

  @Test
  void includesStartAtTheIncludingFileAndMayMeetAgain() throws IOException {
    write("lib/leaf.xml", tree("Go home", "<AlwaysSuccess/>"));
    write("lib/middle.xml", "<root BTCPP_format='4'><include path='leaf.xml'/></root>");
    Path top =
        write(
            "top.xml",
            file(
                "<include path='lib\\middle.xml'/><include path='./lib/../lib/leaf.xml'/>"
                    + "<BehaviorTree ID='Main'><SubTree ID='Go home'/></BehaviorTree>"));
    assertThat(XmlTrees.load(top, NODES).size()).isEqualTo(2);
    assertThat(TreeLibrary.read(top).files()).hasSize(3);
    assertThat(TreeLibrary.read(top).treeIds()).containsExactly("Go home", "Main").inOrder();
  }

  @Test
  void aFolderFindsSubtreesInSiblingsAndPassesOverOtherXml() throws IOException {
    write("main.xml", main("<SubTree ID='Dock'/>"));
    write("deep/dock.xml", tree("Dock", "<AlwaysSuccess/>"));
    write("package.xml", "<package/>");
    write(".history/main.xml", main("<AlwaysFailure/>"));
    write(
        "all.btproj",
        "<root BTCPP_format='4'><include path='main.xml'/><include path='deep/dock.xml'/></root>");
    assertThat(XmlTrees.load(folder, NODES).size()).isEqualTo(2);
    assertThat(XmlTrees.load(folder.resolve("all.btproj"), NODES).size()).isEqualTo(2);
    assertThat(XmlTrees.load(folder, "Dock", NODES).size()).isEqualTo(1);
  }

  @Test
  void aTextIncludesOnlyFromBelowTheWorkingDirectory() {
    String inside = "<include path='src/test/resources/trees/rest.xml'/>";
    assertThat(TreeLibrary.parse(file(inside)).treeIds()).isNotEmpty();

    for (String path : List.of("../a.xml", "src/../../a.xml", folder.resolve("a.xml").toString())) {
      assertThat(errors(file("<include path='" + path + "'/>")))
          .contains("only files below the working directory");
    }
  }

  @Test
  void resourcesIncludeEachOther() {
    assertThat(XmlTrees.loadResource(getClass(), "/trees/missions/patrol.xml", NODES).size())
        .isEqualTo(2);
    assertThat(TreeLibrary.resource(getClass(), "absent.xml").check(NODES).problems().toString())
        .contains("cannot read dev/espalier/xml/absent.xml: not on the class path");
  }

  @Test
  void oneIdInTwoFilesIsRefusedAndInOneFileTheLaterWins() throws IOException {
    write("a.xml", main("<AlwaysSuccess/>"));
    write("b.xml", main("<AlwaysSuccess/>"));
    assertThat(refusal(folder))
        .contains("tree 'Main' is also defined at " + folder.resolve("a.xml") + ":1");

    Rig rig =
        new Rig()
            .load(
                file(
                    "<BehaviorTree ID='Main'><Act/></BehaviorTree><BehaviorTree ID='Main'><AlwaysFailure/></BehaviorTree>"));
    assertThat(rig.tick()).isEqualTo("-> F");
    assertThat(rig.tree.definition().warnings().toString()).contains("replaces the tree 'Main'");
  }

  @Test
  void aMissingIncludeIsReportedWithoutTheSubtreesThatItMayHold() throws IOException {
    Path top =
        write(
            "top.xml",
            file(
                "<include path='gone.xml'/><BehaviorTree ID='Main'><SubTree ID='Gone'/></BehaviorTree>"));
    assertThat(refusal(top))
        .isEqualTo(
            top + ":1:52: error: cannot read " + folder.resolve("gone.xml") + ": no such file");
    assertThat(errors(file("<include ros_pkg='nav' path='a.xml'/>")))
        .contains("the package 'nav' is not around this file");
  }

  @Test
  void theTreeToBuildMustBeClear() {
    String two =
        "<root><BehaviorTree ID='Alpha'><Act/></BehaviorTree><BehaviorTree ID='Beta'><Act/></BehaviorTree></root>";
    assertThat(errors(two)).endsWith("give <root> a main_tree_to_execute: Alpha, Beta");
    assertThat(
            assertThrows(
                WiringException.class, () -> XmlTrees.parse(two, "Alpah", new Rig().nodes)))
        .hasMessageThat()
        .endsWith("unknown tree 'Alpah'; did you mean 'Alpha'?");
  }

  private static String tree(String id, String body) {
    return "<root BTCPP_format='4'><BehaviorTree ID='"
        + id
        + "'>"
        + body
        + "</BehaviorTree></root>";
  }

  private Path write(String name, String xml) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), xml, UTF_8);
  }

  private static String refusal(Path path) {
    return assertThrows(WiringException.class, () -> XmlTrees.load(path, NODES)).getMessage();
  }

  @Test
  void aByteOrderMarkOrADeclarationGivesTheEncoding() throws IOException {
    String xml = main("<AlwaysSuccess name='café'/>");
    String declared = "<?xml version='1.0' encoding='%s'?>" + xml;
    for (byte[] bytes :
        List.of(
            xml.getBytes(UTF_16),
            ("\uFEFF" + xml).getBytes(UTF_16LE),
            ("\uFEFF" + declared.formatted("UTF-16")).getBytes(UTF_16LE),
            declared.formatted("ISO-8859-1").getBytes(ISO_8859_1),
            declared.formatted("windows-1252").getBytes(ISO_8859_1),
            ("\n" + declared.formatted("UTF-8")).getBytes(UTF_8),
            declared.formatted("utf8").getBytes(UTF_8))) {
      Path file = Files.write(folder.resolve("a.xml"), bytes);
      assertThat(XmlTrees.load(file, NODES).nodes().get(0).name()).isEqualTo("café");
    }
  }

  @Test
  void aDocumentTypeThatDeclaresNothingIsPassedOver() {
    for (String rest :
        List.of(
            "SYSTEM 'absent.dtd'",
            "PUBLIC \"-//bt\" \"absent.dtd\"",
            "[ ]",
            "SYSTEM 'a>b' [<!-- <x> --> <!-- ] -->] ")) {
      assertThat(
              XmlTrees.parse("<!DOCTYPE root " + rest + ">" + main("<AlwaysSuccess/>"), NODES)
                  .size())
          .isEqualTo(1);
    }
  }

  @Test
  void aRosPackageIsFoundAroundTheFileBesideItOrOnAPath() throws IOException {
    for (String name : List.of("src/own", "src/other", "install/share/far")) {
      write(
          name + "/package.xml",
          "<package><name>" + Path.of(name).getFileName() + "</name></package>");
    }
    write("src/own/lib/a.xml", tree("A", "<AlwaysSuccess/>"));
    write("src/other/b.xml", tree("B", "<AlwaysSuccess/>"));
    Path file =
        write(
            "src/own/trees/main.xml",
            file(
                "<include ros_pkg='own' path='lib/a.xml'/><include ros_pkg='other' path='b.xml'/>"));

    assertThat(TreeLibrary.read(file).treeIds()).containsExactly("A", "B");
    for (var variable :
        Map.of("AMENT_PREFIX_PATH", "install", "ROS_PACKAGE_PATH", "install/share").entrySet()) {
      var packages =
          new RosPackages(
              Map.of(variable.getKey(), folder.resolve(variable.getValue()).toString()));
      assertThat(packages.find("far", new Origin.File(file)).toString())
          .isEqualTo(folder.resolve("install/share/far").toString());
    }
  }

  @Test
  void aRosPackageIsFoundAnywhereInItsWorkspaceUnlessThereAreTwo() throws IOException {
    String skills = "<package><name>skills</name></package>";
    write("src/app/own/package.xml", "<package><name>own</name></package>");
    write("src/broken/package.xml", "<package>");
    write("src/vendor/skills-main/package.xml", skills);
    write("src/vendor/skills-main/b.xml", tree("B", "<AlwaysSuccess/>"));
    write("src/old/COLCON_IGNORE", "");
    write("src/old/skills/package.xml", skills);
    Path file = write("src/app/own/main.xml", file("<include ros_pkg='skills' path='b.xml'/>"));

    assertThat(TreeLibrary.read(file).treeIds()).containsExactly("B");
    var onPath = new RosPackages(Map.of("ROS_PACKAGE_PATH", folder.resolve("src").toString()));
    assertThat(onPath.find("skills", new Origin.File(folder.resolve("a.xml"))).toString())
        .endsWith("skills-main");

    Files.delete(folder.resolve("src/old/COLCON_IGNORE"));
    assertThat(refusal(file)).contains("the package 'skills' is both ");
  }

  @Test
  void aFolderFollowsItsLinksOnceAndPassesOverOtherXml() throws IOException {
    write("lib/a.xml", tree("A", "<AlwaysSuccess/>"));
    write("beside.xml", tree("Beside", "<AlwaysSuccess/>"));
    write("trees/b.xml", tree("B", "<SubTree ID='A'/>"));
    write("trees/doc.xml", "<!DOCTYPE book [<!ENTITY a 'b'>]><book>&a;</book>");
    write("trees/broken.xml", "<root><data></root>");
    Path trees = folder.resolve("trees");
    Files.writeString(trees.resolve("latin.xml"), "<launch who='é'/>", ISO_8859_1);
    for (var link :
        Map.of("one", "../lib", "two", "../lib", "up", "..", "self", ".", "gone", "x").entrySet()) {
      Files.createSymbolicLink(trees.resolve(link.getKey()), Path.of(link.getValue()));
    }

    assertThat(TreeLibrary.read(trees).treeIds()).containsExactly("A", "B");
    assertThat(TreeLibrary.read(trees).check(NODES).problems()).isEmpty();
    assertThat(TreeLibrary.readEach(trees)).hasSize(1);
  }
}
