package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.processor.Project.Finding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WiringAcrossFilesTest {
  @TempDir Path folder;

  private Project mission() {
    return WiringProject.robot(Compiler.JAVAC, folder)
        .build()
        .add(
            "robot.Steps",
            """
            final class Steps {
              static Node approach() {
                return Keys.drive.moveTo(Keys.CUP);
              }
              static Node look() { return Keys.camera.findCup().into(Keys.CUP); }
            }
            """)
        .add(
            "robot.Main",
            "class Main { Tree tree = Tree.of(sequence(Steps.approach(), Steps.look())); }");
  }

  @ParameterizedTest
  @ValueSource(strings = {"robot.Main robot.Steps robot.Keys", "robot.Keys robot.Steps robot.Main"})
  void theOrderOfTheFilesDoesNotMatterAndTheFailedRootLeavesNoClassFile(String order) {
    Project project = mission();
    List<Finding> first = project.compile(order.split(" "));
    assertThat(first.stream().map(Finding::line))
        .containsExactly("return Keys.drive.moveTo(Keys.CUP);");
    assertThat(first.get(0).text()).contains("Tree.builder(...).set(Keys.CUP, ...)");
    assertThat(Files.exists(project.classes().resolve("robot/Main.class"))).isFalse();
    assertThat(project.compile(order.split(" "))).isEqualTo(first);
  }

  @Test
  void worksWithNoDebugInformation() {
    assertThat(mission().options("-g:none").errors("robot.Main", "robot.Steps", "robot.Keys"))
        .hasSize(1);
  }

  @Test
  void longAndDoublingChainsOfMethodsAreGivenUpInSilence() {
    String chains =
        IntStream.range(1, 300)
            .mapToObj(
                i ->
                    "static Node a%1$s() { return a%2$s().invert(); }\n".formatted(i, i - 1)
                        + "static final Node B%1$s = sequence(B%2$s, B%2$s);\n".formatted(i, i - 1))
            .collect(Collectors.joining());
    new Project(Compiler.JAVAC, folder)
        .add(
            "Chains",
            "class Chains { static Node a0() { return alwaysSucceed(); } static final Node B0 = a0();"
                + chains
                + "Tree tree() { return Tree.of(sequence(a299(), B299)); } }")
        .build();
  }
}
