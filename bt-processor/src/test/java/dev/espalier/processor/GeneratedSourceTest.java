package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the robots on which bt-tests runs every method shape. */
final class GeneratedSourceTest {
  private static final String PACKAGE = "dev.espalier.shapes.robot";
  private static final Path ROBOTS =
      Path.of("../bt-tests/src/test/java", PACKAGE.replace('.', '/'));

  @TempDir Path folder;

  private Project robots(Compiler compiler) throws IOException {
    var project = new Project(compiler, folder.resolve(compiler.name()));
    try (Stream<Path> files = Files.list(ROBOTS)) {
      for (Path file : files.toList()) {
        project.file(
            PACKAGE + "." + file.getFileName().toString().replace(".java", ""),
            Files.readString(file));
      }
    }
    return project.build();
  }

  private static Map<String, String> outputOf(Project project) throws IOException {
    Map<String, String> output = new TreeMap<>();
    try (Stream<Path> files =
        Files.list(project.generatedFile(PACKAGE + ".DriveNodes").getParent())) {
      for (Path file : files.toList()) {
        output.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return output;
  }

  @Test
  void bothCompilersWriteTheSameFilesWithNoWarning() throws IOException {
    Map<String, String> javac = outputOf(robots(Compiler.JAVAC));
    Map<String, String> ecj = outputOf(robots(Compiler.ECJ));

    assertThat(ecj.keySet()).containsExactlyElementsIn(javac.keySet());
    javac.forEach((name, text) -> assertThat(ecj.get(name)).isEqualTo(text));
  }

  @Test
  void noCommentOrTagIsMissingFromGeneratedCode() throws IOException {
    Project robots = robots(Compiler.JAVAC);
    var alone = new Project(Compiler.JAVAC, folder.resolve("alone"));
    outputOf(robots)
        .forEach((name, text) -> alone.file(PACKAGE + "." + name.replace(".java", ""), text));

    alone
        .options(
            "-proc:none",
            "-Xdoclint:all/package,-missing",
            "-Xdoclint:all/protected",
            "-cp",
            robots.classPath())
        .build();
  }

  @Test
  void theWalkThroughShowsTheWholeRealFile() throws IOException {
    String page = Files.readString(Path.of("../docs/generated-code.md"));
    String shown =
        Pattern.compile("```java generated\n(.*?)```", Pattern.DOTALL)
            .matcher(page)
            .results()
            .map(block -> block.group(1))
            .collect(joining("\n"));

    assertThat(shown).isEqualTo(robots(Compiler.JAVAC).generated(PACKAGE + ".DriveNodes"));
  }
}
