package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class PartialBuildTest {
  private static final String PARENT =
      """
      public abstract class Parent {
        /** Zooms. */
        @Action(onEnd = "rest") public abstract void zoom(int width, int height);
        @Action public void aim() {}
        public abstract void rest(int height);
      }
      """;
  private static final String CHILD =
      "public abstract class Child extends Parent { @Action public void move() {} }";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void rebuildingOneClassLeavesTheOthersNodesAlone(Compiler compiler) throws IOException {
    var project =
        new Project(compiler, folder)
            .add("robot.Arm", "class Arm { @Action void raise(@Default(\"1\") int old) {} }")
            .add("robot.Base", "class Base { @Action void turn() {} }")
            .add(
                "robot.Main",
                """
                class Main {
                  static Object run() {
                    return Tree.of(sequence(ArmNodes.of(new Arm()).raise(), BaseNodes.of(new Base()).turn())).tick();
                  }
                }
                """)
            .build();
    Files.delete(project.generatedFile("robot.BaseNodes"));

    project
        .add("robot.Arm", "class Arm { @Action void raise(@Default(\"1\") int renamed) {} }")
        .forget("robot.ArmNodes")
        .build("robot.Arm");

    assertThat(Files.exists(project.generatedFile("robot.BaseNodes"))).isFalse();
    assertThat(project.generated("robot.ArmNodes")).contains("RaiseNode renamed(int renamed)");
    assertThat(project.run("robot.Main")).isEqualTo("SUCCESS");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theLastOutputMayComeBackAsSourceUnlessItIsStale(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("robot.Arm", "class Arm { @Action void raise() {} }")
            .build();
    assertThat(project.errors("robot.Arm")).isEmpty();
    project.file("robot.ArmNodes", project.generated("robot.ArmNodes"));
    assertThat(project.errors()).isEmpty();

    project.add("robot.Arm", "class Arm { @Action void raise() {} @Action void lower() {} }");

    assertThat(project.errors().get(0).text()).contains("delete it and build again");
  }

  @Test
  void aSubclassGetsTheSameNodesFromSourceOrClassFilesUnderEitherCompiler() {
    Set<String> outputs = new LinkedHashSet<>();
    for (Compiler compiler : Compiler.values()) {
      var project = new Project(compiler, folder.resolve(compiler.name())).options("-g:none");
      project.add("robot.Parent", PARENT).add("robot.Child", CHILD);
      outputs.add(project.build().generated("robot.ChildNodes"));
      outputs.add(
          project.forget("robot.ChildNodes").build("robot.Child").generated("robot.ChildNodes"));
    }

    assertThat(outputs).hasSize(1);
    assertThat(outputs.iterator().next()).contains("zoom(int width, int height)");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aPortIsNeverSilentlyNamedArg0(Compiler compiler) {
    new Project(compiler, folder)
        .options("-proc:none")
        .processors(List::of)
        .add("robot.Parent", PARENT)
        .build();

    var errors = new Project(compiler, folder).add("robot.Child", CHILD).errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text())
        .contains("The class file of Parent has no parameter names for zoom(int, int)");
    assertThat(errors.get(0).line()).contains("class Child");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aClashOfGeneratedNamesIsSeenAcrossBuilds(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("robot.A", "class A { static class B { @Action void x() {} } }")
            .build();

    var errors = project.add("robot.A_B", "class A_B { @Action void y() {} }").errors("robot.A_B");

    assertThat(errors.get(0).text()).contains("robot.A.B and robot.A_B would both generate");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void otherCompilationUnitsDoNotChangeTheOutput(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("robot.Arm", "public class Arm { @Action public void raise() {} }");
    String alone = project.build().generated("robot.ArmNodes");

    project.file("robot.Empty", "").file("robot.package-info", "package robot;");
    assertThat(project.forget("robot.ArmNodes").build().generated("robot.ArmNodes"))
        .isEqualTo(alone);
    project.file("robot.package-info", "@Deprecated package robot;");
    assertThat(project.forget("robot.ArmNodes").errors()).isEmpty();
    assertThat(project.generated("robot.ArmNodes")).isEqualTo(alone);
  }
}
