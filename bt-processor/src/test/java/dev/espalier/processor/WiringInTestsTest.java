package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistake that a test makes on purpose compiles. One that only stands near a test does not. */
class WiringInTestsTest {
  private static final String TEST_LIBRARY =
      """
      interface Executable { void execute() throws Throwable; }
      @interface Test { Class<?> expected(); }
      static void assertThrows(Class<?> type, Executable code) {}
      static void assertThatThrownBy(Executable code) {}
      static void assertDoesNotThrow(Executable code) {}
      static void expect(Class<?> type, Runnable code) {}
      static void fail() {}
      static <T> T verify(T mock) { return mock; }
      static void plant(Node root) { Tree.of(root); }
      static Tree tree(Node root) { return Tree.of(root); }
      final Node routine() { return drive.spin(); }
      static void build() {}
      """;

  @TempDir static Path folder;
  private static Project project;

  @BeforeAll
  static void buildTheRobot() {
    project = WiringProject.robot(Compiler.JAVAC, folder).build();
  }

  private static List<String> compile(String statements) {
    String members = TEST_LIBRARY + "void test() {\n" + statements + "\n}";
    return WiringProject.withMission(project, "Trial", members)
        .compile("robot.Trial", "robot.Keys")
        .stream()
        .map(finding -> finding.text())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assertThrows(WiringException.class, () -> Tree.of(drive.moveTo(CUP)));",
        "assertThrows(WiringException.class, () -> tree(drive.moveTo(CUP)));",
        "assertThatThrownBy(() -> { Tree.builder(drive.moveTo(CUP)).build(); });",
        "expect(WiringException.class, () -> Tree.of(parallel(drive.spin()).succeedAt(2)));",
        "Node n = parallel(drive.spin(), drive.spin()); assertThatThrownBy(() -> Tree.of(n));",
        "Node n = parallel(drive.spin(), drive.spin()); assertThatThrownBy(() -> plant(n));",
        "Executable e = () -> Tree.of(drive.moveTo(CUP)); assertThrows(WiringException.class, e);",
        "try { Tree.of(drive.moveTo(CUP)); fail(); } catch (WiringException e) {}",
        "try { Tree.of(drive.moveTo(CUP)); throw new Error(); } catch (WiringException e) {}",
        "class T { @Test(expected = WiringException.class) void t() { tree(drive.moveTo(CUP)); } }",
        "assertThrows(IllegalArgumentException.class, () -> { drive.spin().retry(0); });",
        "try { drive.spin().named(null); } catch (NullPointerException e) {}",
        "verify(this).routine();"
      })
  void aDeliberateMistakeCompiles(String statements) {
    assertThat(compile(statements)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assertDoesNotThrow(() -> Tree.of(drive.moveTo(CUP)));",
        "try { Tree.of(drive.moveTo(CUP)).tick(); } catch (WiringException e) { fail(); }",
        "try { fail(); } catch (WiringException e) { Tree.of(drive.moveTo(CUP)); }",
        "Runnable later = () -> Tree.of(drive.moveTo(CUP));",
        "assertThatThrownBy(() -> Tree.of(drive.moveTo(DOCK))); Tree.of(drive.moveTo(CUP));"
      })
  void anyOtherIsStillAnError(String statements) {
    List<String> findings = compile(statements);
    assertThat(findings).hasSize(1);
    assertThat(findings.get(0)).startsWith("moveTo reads 'cup' before any node has written it");
  }
}
