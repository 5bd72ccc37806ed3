package dev.espalier.processor;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.JavaFile;
import dev.espalier.Node;
import dev.espalier.annotations.Action;
import dev.espalier.xml.XmlTrees;
import java.io.IOException;
import java.nio.file.Path;

/** Runs tools that need a process of their own. */
final class Programs {
  static final String PROCESSOR =
      Project.pathOf(NodeProcessor.class, JavaFile.class, Action.class, Node.class, XmlTrees.class);

  private Programs() {}

  static String jdk(String tool) {
    return Path.of(System.getProperty("java.home"), "bin", tool).toString();
  }

  /** Expects the command to succeed, and returns what it printed. */
  static String run(Path folder, String... command) throws IOException, InterruptedException {
    var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", output).that(process.waitFor()).isEqualTo(0);
    return output;
  }

  /**
   * Compiles a project whose script takes the properties {@code libraries} and {@code processor}.
   */
  static void gradle(Path folder, String libraries) throws IOException, InterruptedException {
    run(
        folder,
        System.getProperty("gradle"),
        "--offline",
        "--no-daemon",
        "--gradle-user-home=home",
        "-Plibraries=" + libraries,
        "-Pprocessor=" + PROCESSOR,
        "compileJava");
  }
}
