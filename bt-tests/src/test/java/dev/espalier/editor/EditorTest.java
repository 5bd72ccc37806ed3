package dev.espalier.editor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One sitting in VS Code's Java server. Each test undoes its edits, and no error may stay. */
final class EditorTest {
  private static final String SOURCES = "src/main/java/robot/";
  private static final String DRIVE = SOURCES + "Drive.java";
  private static final String MISSION = SOURCES + "Mission.java";
  private static final String PATROL = SOURCES + "Patrol.java";
  private static final String PATROL_XML = "src/main/resources/robot/patrol.xml";

  private static final Map<String, String> FILES =
      Map.of(
          DRIVE,
          source(
              """
              public class Drive {
                /** Drives to a place. */
                @Action(until = "atGoal", onEnd = "stop")
                public void moveTo(double goal, @Default("0.5") double speed) {
                } // moveTo
                @Action public double range() { return 1; }
                @Action public void honk() {}
                @Condition public boolean atGoal() { return true; }
                public void stop() {}
              } // Drive
              """),
          SOURCES + "FastDrive.java",
          source("public class FastDrive extends Drive { @Action public void boost(int by) {} }"),
          MISSION,
          source(
              """
              class Mission {
                static final Key<Double> GOAL = Key.of("goal", Double.class);
                static Tree of(DriveNodes drive) {
                  return Tree.of(Nodes.sequence(drive.range().into(GOAL), drive.moveTo(GOAL)));
                }
                static Node hurry(FastDriveNodes fast) { return fast.boost(2); }
              }
              """),
          PATROL,
          source(
              """
              @TreeFile(value = "patrol.xml", nodes = Drive.class)
              class Patrol { Tree tree = PatrolTree.of(new Drive(), 1.0); }
              """),
          PATROL_XML,
          xml("<MoveTo goal='{to}'/>"),
          "src/test/java/robot/Trial.java",
          source(
              """
              @TreeFile(value = "trial.xml", nodes = Drive.class)
              class Trial {
                Tree tree = TrialTree.of(new Drive());
                @TreeFile(value = "patrol.xml", nodes = Drive.class) static class OfMain {}
              }
              """),
          "src/test/resources/trial.xml",
          xml("<MoveTo goal='1'/>"));

  private static Workspace workspace;
  private static Editor editor;
  private static List<String> errorsOnImport;

  private static String source(String text) {
    return "package robot; import dev.espalier.*; import dev.espalier.annotations.*; " + text;
  }

  private static String xml(String node) {
    return "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + node + "</BehaviorTree></root>";
  }

  @BeforeAll
  static void importTheProject(@TempDir Path folder) throws Exception {
    if (Editor.program().isPresent()) {
      workspace = new Workspace(folder);
      for (var file : FILES.entrySet()) {
        workspace.write(file.getKey(), file.getValue());
      }
      editor = new Editor(workspace);
      editor.importProject();
      errorsOnImport = editor.errors();
    }
  }

  /** Here, so that each test is reported as skipped. */
  @BeforeEach
  void needsTheEditor() {
    Editor.require();
  }

  @AfterEach
  void undoingLeavesNoError() throws Exception {
    if (editor != null) {
      for (var file : FILES.entrySet()) {
        if (!workspace.holds(file.getKey(), file.getValue())) {
          editor.save(file.getKey(), file.getValue());
        }
      }
      assertThat(editor.errors()).isEmpty();
    }
  }

  @AfterAll
  static void quit() {
    if (editor != null) {
      editor.close();
    }
  }

  @Test
  void aProjectWithTreeFilesImportsWithNoError() {
    assertThat(errorsOnImport).isEmpty();
  }

  @Test
  void aRenamedActionHasItsNewNameAtOnce() throws Exception {
    editor.edit(DRIVE, "honk", "beep");
    assertThat(editor.errors()).isEmpty();
    editor.edit(MISSION, "fast.boost(2)", "fast.beep()");
    assertThat(editor.errors()).isEmpty();
  }

  @Test
  void aRemovedActionIsAnErrorOnlyWhereItIsUsed() throws Exception {
    editor.edit(DRIVE, "@Action public void honk() {}", "");
    assertThat(editor.errors()).isEmpty();
    editor.edit(DRIVE, "@Action public double range", "public double range");
    assertThat(editor.errors())
        .containsExactly("Mission.java:4: The method range() is undefined for the type DriveNodes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          onEnd = "stop"           | onEnd = "stpo"              | 4: Drive has no method "stpo"
          0.5                      | fast                        | 4: @Default("fast") does not fit
          @Action public void honk | @Action private void honk   | 7: @Action honk() must not be private
          @Action public void honk | @Uses("a") public void honk | 7: @Uses has no effect on honk()
          """)
  void aMistakeShowsItsRealErrorOnEverySave(String right, String wrong, String error)
      throws Exception {
    editor.edit(DRIVE, right, wrong);
    assertThat(errorsIn("Drive.java")).startsWith("Drive.java:" + error);
    editor.edit(DRIVE, "return 1", "return 2");
    assertThat(errorsIn("Drive.java")).startsWith("Drive.java:" + error);
    assertThat(editor.errors().toString()).doesNotContain("would both generate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"} // moveTo", "} // Drive"})
  void aMissingBraceGivesNoErrorOfOurs(String brace) throws Exception {
    editor.edit(DRIVE, brace, "");
    assertThat(errorsIn("Drive.java")).contains("Syntax error");
    assertThat(editor.errors().toString()).doesNotContain("parameter names");
  }

  @Test
  void anActionThatIsTypedOverSeveralSavesReachesTheSubclass() throws Exception {
    editor.edit(DRIVE, "} // Drive", "@Action public void lift(int height) {");
    editor.edit(DRIVE, "int height) {", "int height) {} }");
    editor.edit(MISSION, "fast.boost(2)", "fast.lift(2)");
    assertThat(editor.errors()).isEmpty();
  }

  @Test
  void aTypeThatIsUsedBeforeItIsWrittenIsFoundOnceItIs() throws Exception {
    editor.edit(DRIVE, "honk()", "honk(Tune tune)");
    assertThat(errorsIn("Drive.java")).contains("Tune");
    editor.save(SOURCES + "Tune.java", source("public enum Tune { SHORT }"));
    assertThat(editor.errors()).isEmpty();
  }

  @Test
  void aMissingTypeAndAMissingBraceAreMendedOneByOne() throws Exception {
    editor.edit(DRIVE, "double goal", "Place goal");
    editor.edit(DRIVE, "} // moveTo", "");
    editor.edit(DRIVE, "Place goal", "double goal");
    assertThat(editor.errors().toString()).doesNotContain("parameter names");
  }

  @Test
  void aDeletedClassIsAnErrorUntilItIsBack() throws Exception {
    editor.delete(DRIVE);
    assertThat(errorsIn("Mission.java")).contains("DriveNodes cannot be resolved");
  }

  @Test
  void aTreeFileIsCheckedWhenItsClassIsSaved() throws Exception {
    editor.edit(PATROL_XML, "MoveTo", "MoveToo");
    editor.edit(PATROL, "1.0", "2.0");
    assertThat(errorsIn("Patrol.java")).contains(Path.of(PATROL_XML) + ":1:48: unknown node");
    editor.edit(PATROL_XML, "MoveToo", "MoveTo");
    editor.edit(PATROL, "2.0", "1.0");
  }

  @Test
  void mavenRefusesATreeThatWasMiswiredInTheEditor() throws Exception {
    assertThat(workspace.compileWithMaven()).contains("BUILD SUCCESS");
    editor.edit(MISSION, ".into(GOAL)", "");
    // Eclipse's compiler runs no plugin of javac's.
    assertThat(editor.errors()).isEmpty();
    String log = workspace.compileWithMaven();
    assertThat(log).contains("BUILD FAILURE");
    assertThat(log).containsMatch("Mission.java:\\[4,\\d+] moveTo reads 'goal' before");
  }

  @Test
  void hoverShowsTheUsersJavadocAndWhatTheNodeCalls() throws Exception {
    String hover = editor.hover(MISSION, "moveTo");
    assertThat(hover).contains("Drives to a place.");
    assertThat(hover).containsMatch("\\[Drive.moveTo]\\(\\S+/Drive.java#4\\)");
  }

  @Test
  void goToDefinitionLeadsToGeneratedCodeAndOnToTheUsersMethod() throws Exception {
    assertThat(editor.definition(MISSION, "moveTo"))
        .isEqualTo("DriveNodes.java: public MoveToNode moveTo(Input<Double> goal) {");
    String generated = "target/editor/generated-sources/annotations/robot/DriveNodes.java";
    assertThat(editor.definition(generated, "moveTo(goal."))
        .startsWith("Drive.java: public void moveTo(");
  }

  private static String errorsIn(String file) {
    return String.join(
        "\n", editor.errors().stream().filter(error -> error.startsWith(file + ":")).toList());
  }
}
