package dev.espalier.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts programs in JVMs of their own. */
final class Jvm {
  private Jvm() {}

  static ProcessBuilder of(String classPath, Class<?> program, String... args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-cp", classPath, program.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  /** Runs one that prints its own rows, on this JVM's class path. */
  static void run(Class<?> program, String... args) throws IOException, InterruptedException {
    int exit =
        of(System.getProperty("java.class.path"), program, args).inheritIO().start().waitFor();
    if (exit != 0) {
      throw new IllegalStateException(
          program.getSimpleName() + " " + List.of(args) + " ended with " + exit);
    }
  }
}
