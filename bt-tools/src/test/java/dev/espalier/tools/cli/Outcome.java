package dev.espalier.tools.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What a command did, with the test's folder left out of its paths. */
record Outcome(int code, String out, String err) {
  static Outcome of(Path folder, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] texts = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    int code = Main.run(new PrintWriter(out), new PrintWriter(err), texts);
    return new Outcome(code, tidy(out, folder), tidy(err, folder));
  }

  private static String tidy(StringWriter text, Path folder) {
    return text.toString()
        .replace(folder + File.separator, "")
        .replace(System.lineSeparator(), "\n");
  }

  /** Writes a file with one tree, whose body starts on line 2. */
  static Path tree(Path file, String id, String body) throws IOException {
    return Files.writeString(
        file,
        "<root BTCPP_format=\"4\"><BehaviorTree ID=\"%s\">\n%s</BehaviorTree></root>"
            .formatted(id, body));
  }
}
