package dev.espalier.project;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles each example in the API's Javadoc, with the processor and its wiring check, as an
 * expression, as statements or as members of a subclass of {@code javadoc/Robot.java}.
 *
 * <p>Where a comment says "Only generated code", its example must instead be a piece of what the
 * processor writes for that robot.
 */
final class JavadocExamplesTest {
  private static final Path FIXTURE = Path.of("src/test/resources/javadoc");

  @TempDir Path folder;

  @Test
  void everyExampleCompiles() throws IOException {
    List<JavadocExample> examples = new ArrayList<>();
    for (Path file : Project.apiSources()) {
      examples.addAll(JavadocExample.allIn(file));
    }

    assertThat(examples).isNotEmpty();
    assertThat(String.join("\n", mistakesIn(examples))).isEmpty();
  }

  @Test
  void aMistakeIsToldWithItsFileAndLine() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("Wrong.java"),
            """
            /**
             * <pre>{@code
             * Node raise = arm.raise();
             * Node fly = arm.fly();
             * }</pre>
             */
            /**
             * <pre>{@code
             * Tree.of(drive.moveTo(GOAL))
             * }</pre>
             */
            /**
             * Only generated code uses it:
             * <pre>
             * class FlyNode extends GeneratedAction {
             * </pre>
             */
            """);

    List<String> mistakes = mistakesIn(JavadocExample.allIn(file));

    assertThat(mistakes).hasSize(3);
    assertThat(mistakes.get(0)).startsWith(file + ":4: cannot find symbol");
    assertThat(mistakes.get(1)).startsWith(file + ":9: ");
    assertThat(mistakes.get(1)).contains("goal");
    assertThat(mistakes.get(2)).isEqualTo(file + ":15: the processor does not write this");
  }

  private List<String> mistakesIn(List<JavadocExample> examples) throws IOException {
    Map<Path, JavadocExample> classes = new LinkedHashMap<>();
    for (JavadocExample example : examples) {
      if (!example.isGenerated()) {
        String name = "Example" + classes.size();
        classes.put(
            Files.writeString(folder.resolve(name + ".java"), example.asClass(name)), example);
      }
    }
    Path output = Files.createDirectory(folder.resolve("output"));

    List<String> mistakes = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> error : compile(classes.keySet(), output)) {
      JavadocExample example =
          error.getSource() == null ? null : classes.get(Path.of(error.getSource().toUri()));
      mistakes.add(
          example == null
              ? error.toString()
              : example.place(error.getLineNumber() - 2) + ": " + error.getMessage(Locale.ROOT));
    }
    String generated = withoutSpaces(sourcesIn(output));
    for (JavadocExample example : examples) {
      if (example.isGenerated() && !generated.contains(withoutSpaces(example.code()))) {
        mistakes.add(example.place(0) + ": the processor does not write this");
      }
    }
    return mistakes;
  }

  private static List<Diagnostic<? extends JavaFileObject>> compile(
      Collection<Path> classes, Path output) throws IOException {
    // WPILib's model is read as sources: on the class path, other tests would see it.
    String sourcePath =
        Stream.of(FIXTURE, Project.ROOT.resolve("bt-wpilib-model/src/main/java"))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    List<String> options =
        List.of(
            "-d",
            output.toString(),
            "-sourcepath",
            sourcePath,
            "-implicit:none",
            "-processorpath",
            System.getProperty("java.class.path"));
    List<Path> sources = new ArrayList<>(classes);
    sources.add(FIXTURE.resolve("Robot.java"));

    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      javac
          .getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources))
          .call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  private static String sourcesIn(Path output) throws IOException {
    StringBuilder sources = new StringBuilder();
    try (Stream<Path> files = Files.list(output)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        sources.append(Files.readString(file));
      }
    }
    return sources.toString();
  }

  private static String withoutSpaces(String code) {
    return code.replaceAll("\\s", "");
  }
}
