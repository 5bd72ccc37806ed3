package dev.espalier.stops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a program in a JVM of its own. */
public final class ChildJvm {
  private static final String READY = "ready for SIGTERM";

  private ChildJvm() {}

  /** Is for the child: has its parent send the signal, and waits for that. */
  static void awaitSigterm() throws InterruptedException {
    askForSigterm();
    Signal.awaitInterrupt();
  }

  static void askForSigterm() {
    System.out.println(READY);
  }

  /** Gives the lines that the program printed on either stream, once it has ended. */
  static List<String> outputOf(Class<?> program, String... args) throws IOException {
    return outputOf(List.of(), program, args);
  }

  /** Does the same in a JVM with these options. */
  public static List<String> outputOf(List<String> options, Class<?> program, String... args)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx48m", "-XX:TieredStopAtLevel=1"));
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    CompletableFuture<Boolean> hung =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, 2 * Signal.PATIENCE_SECONDS, TimeUnit.SECONDS);
    var unused = hung.thenRun(() -> process.toHandle().destroyForcibly());
    try {
      List<String> lines = readAll(process);
      if (hung.isDone()) {
        throw new AssertionError("the program never ended. It printed " + lines);
      }
      return lines;
    } finally {
      hung.cancel(false);
      process.destroyForcibly();
    }
  }

  private static List<String> readAll(Process process) throws IOException {
    List<String> lines = new ArrayList<>();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (line.equals(READY)) {
          assumeTrue(process.supportsNormalTermination(), "this system has no SIGTERM");
          // Unlike the process's own method, this leaves its output open.
          process.toHandle().destroy();
        } else {
          lines.add(line);
        }
      }
    }
    return lines;
  }
}
