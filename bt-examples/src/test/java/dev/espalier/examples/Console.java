package dev.espalier.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Consumer;

/** Runs an example as the command line does. */
public final class Console {
  private Console() {}

  /** {@return the lines that a main method prints} */
  public static List<String> linesOf(Consumer<String[]> main) {
    PrintStream original = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      main.accept(new String[0]);
    } finally {
      System.setOut(original);
    }
    return bytes.toString(UTF_8).lines().toList();
  }
}
