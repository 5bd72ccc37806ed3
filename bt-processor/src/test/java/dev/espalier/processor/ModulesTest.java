package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Node;
import dev.espalier.annotations.Action;
import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ModulesTest {
  private static final String ARM =
      "public class Arm { @Action public void raise() { System.out.print(\"up\"); } }";
  private static final String LIBRARIES = Project.pathOf(Action.class, Node.class);

  @TempDir Path folder;

  private Project module(String directives) {
    return new Project(Compiler.JAVAC, folder.resolve("module"))
        .options("-cp", "", "--module-path", LIBRARIES)
        .file("module-info", "module robot { " + directives + " }");
  }

  @Test
  void aNamedModuleRunsAnActionInAnUnexportedPackage() throws Exception {
    var project =
        module("requires dev.espalier.runtime; requires dev.espalier.annotations;")
            .add("robot.Arm", ARM)
            .add(
                "robot.Main",
                "class Main { public static void main(String[] a) { Tree.of(ArmNodes.of(new Arm()).raise()).tick(); } }")
            .build();

    String path = LIBRARIES + File.pathSeparator + project.classes();

    assertThat(Programs.run(folder, Programs.jdk("java"), "-p", path, "-m", "robot/robot.Main"))
        .isEqualTo("up");
  }

  @Test
  void anExportedPackageGetsTheSameOutputAndNoWarning() {
    String arm = ARM.replace("Arm {", "Arm { private Arm() {}");
    var plain = new Project(Compiler.JAVAC, folder.resolve("plain")).add("robot.Arm", arm).build();
    var modular =
        module(
                "requires dev.espalier.runtime; requires static dev.espalier.annotations; exports robot;")
            .add("robot.Arm", arm);

    assertThat(
            modular.compile().stream()
                .filter(found -> !found.line().contains("class Arm {"))
                .toList())
        .isEmpty();
    assertThat(modular.generated("robot.ArmNodes")).isEqualTo(plain.generated("robot.ArmNodes"));
  }

  @Test
  void aMissingRuntimeIsNamed() {
    var errors =
        new Project(Compiler.JAVAC, folder)
            .options("-cp", Project.pathOf(Action.class))
            .file("Arm", "class Arm { @dev.espalier.annotations.Action void raise() {} }")
            .errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).contains("Add the dependency dev.espalier:bt-runtime");
  }
}
