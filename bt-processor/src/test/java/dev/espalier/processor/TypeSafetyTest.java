package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Mistakes that the generated signatures leave for Java's own types to refuse. */
final class TypeSafetyTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aMiswiredNodeDoesNotCompile(Compiler compiler) {
    List<String> mistakes =
        List.of(
            "Node wrongKey = arm.raise(WORD);",
            "Node wrongValue = arm.raise(\"high\");",
            "Node wrongItems = arm.visit(WORDS);",
            "Node wrongOptional = arm.raise(1).speed(WORD);",
            "Node missingInput = arm.raise();",
            "Node wrongOutput = arm.height().into(WORD);",
            "Node intoConstant = arm.height().into(Input.of(1.0));",
            "Node actionAsGuard = arm.raise(1).onlyWhile(arm.grip());");
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                class Arm {
                  @Action void raise(double metres, @Default("1") double speed) {}
                  @Action void visit(List<Integer> stops) {}
                  @Action double height() { return 0; }
                  @Action boolean grip() { return true; }
                  @Condition boolean isUp() { return true; }
                }
                """)
            .add(
                "robot.Mission",
                """
                class Mission {
                  static final Key<String> WORD = Key.of("word", String.class);
                  static final Key<List<String>> WORDS = new Key<List<String>>("words") {};
                  static final Key<Double> HEIGHT = Key.of("height", Double.class);
                  final ArmNodes arm = ArmNodes.of(new Arm());
                  Node fine = sequence(arm.height().into(HEIGHT), arm.raise(HEIGHT).speed(2).onlyWhile(arm.isUp()));
                  %s
                }
                """
                    .formatted(String.join("\n", mistakes)));

    assertThat(project.errors().stream().map(Project.Finding::line).distinct().toList())
        .containsExactlyElementsIn(mistakes);
  }
}
