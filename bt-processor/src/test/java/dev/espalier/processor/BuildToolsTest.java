package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.Compiler.javac;

import com.google.testing.compile.JavaFileObjects;
import dev.espalier.Node;
import dev.espalier.annotations.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

final class BuildToolsTest {
  private static final String LIBRARIES = Project.pathOf(Action.class, Node.class);

  @TempDir Path folder;

  @Test
  void javacFindsTheProcessorOnItsProcessorPath() throws Exception {
    var project =
        new Project(Compiler.JAVAC, folder)
            .add("robot.Arm", "class Arm { @Action void raise() {} }");

    Programs.run(
        folder,
        Programs.jdk("javac"),
        "-Xlint:all",
        "-Werror",
        "-cp",
        LIBRARIES,
        "-processorpath",
        Programs.PROCESSOR,
        "-d",
        "classes",
        "src/robot/Arm.java");

    assertThat(Files.exists(project.classes().resolve("robot/ArmNodes.class"))).isTrue();
  }

  @Test
  void theTroubleshootingPageQuotesTheErrorOfAMissingProcessor() throws IOException {
    var source =
        JavaFileObjects.forSourceString(
            "Arm",
            "class Arm { @dev.espalier.annotations.Action void raise() { ArmNodes.of(this); } }");

    var error = javac().withOptions("-proc:none").compile(source).errors().get(0);

    assertThat(Files.readString(Path.of("../docs/troubleshooting.md")))
        .contains(error.getMessage(Locale.ROOT));
  }

  /** Run with {@code -Dgradle=} and the path of Gradle's launcher. */
  @Test
  @EnabledIfSystemProperty(
      named = "gradle",
      matches = ".+",
      disabledReason = "needs -Dgradle=<launcher>")
  void gradleRegeneratesOnlyWhatAnEditTouches() throws Exception {
    Files.writeString(folder.resolve("settings.gradle"), "");
    Files.writeString(
        folder.resolve("build.gradle"),
        """
        plugins { id 'java' }
        sourceSets.main.java.srcDirs = ['src']
        compileJava.options.generatedSourceOutputDirectory = file('gen')
        dependencies {
          implementation files(libraries.split(File.pathSeparator))
          annotationProcessor files(processor.split(File.pathSeparator))
        }
        """);
    var project =
        new Project(Compiler.JAVAC, folder)
            .add("robot.Arm", "interface Arm { @Action void raise(int height); }")
            .add("robot.LongArm", "interface LongArm extends Arm { @Action void reach(); }")
            .add("robot.Base", "class Base { @Action void turn() {} }");
    Programs.gradle(folder, LIBRARIES);
    Path arm = project.generatedFile("robot.ArmNodes");
    var written = Files.getLastModifiedTime(arm);

    project.add("robot.LongArm", "interface LongArm extends Arm { @Action void reachOut(); }");
    Files.delete(folder.resolve("src/robot/Base.java"));
    Programs.gradle(folder, LIBRARIES);

    assertThat(Files.getLastModifiedTime(arm)).isEqualTo(written);
    assertThat(Files.exists(project.generatedFile("robot.BaseNodes"))).isFalse();
    assertThat(project.generated("robot.LongArmNodes")).contains("reachOut()");
    assertThat(project.generated("robot.LongArmNodes")).contains("raise(int height)");

    project.add("robot.Arm", "interface Arm { @Action void raise(int metres); }");
    Programs.gradle(folder, LIBRARIES);

    assertThat(project.generated("robot.LongArmNodes")).contains("raise(int metres)");
  }
}
