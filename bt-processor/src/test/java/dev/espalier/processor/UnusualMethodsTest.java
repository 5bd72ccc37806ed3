package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class UnusualMethodsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void anActionMayOverloadAMethodOfObject(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Pager",
                """
                class Pager {
                  String log = "";
                  @Action void notify(String text) { log += text; }
                  @Action void wait(Duration time) { log += time; }
                  static Object run() {
                    var pager = new Pager();
                    var nodes = PagerNodes.of(pager);
                    Tree.of(sequence(nodes.notify("hi "), nodes.wait(Duration.ZERO))).tick();
                    return pager.log;
                  }
                }
                """);

    assertThat(project.build().run("robot.Pager")).isEqualTo("hi PT0S");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aBlockingMethodMayReportItsOutcomeAsAStatus(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                class Arm {
                  @Action(blocking = true) Status home() { return Status.FAILURE; }
                  static Object run() {
                    Tree tree = Tree.builder(ArmNodes.of(new Arm()).home()).executor(Runnable::run).build();
                    return List.of(tree.tick(), tree.tick());
                  }
                }
                """);

    assertThat(project.build().run("robot.Arm")).isEqualTo("[RUNNING, FAILURE]");
  }
}
