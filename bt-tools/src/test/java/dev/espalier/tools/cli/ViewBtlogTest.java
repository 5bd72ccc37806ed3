package dev.espalier.tools.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewBtlogTest {
  private static final String XML = "<root><BehaviorTree><Go _uid='1'/></BehaviorTree></root>";
  private static final String LOG =
      "BTCPP4-FileLogger2\1"
          + (char) XML.length()
          + "\0".repeat(3)
          + XML
          + "\0".repeat(14)
          + "\1\0\2";

  @TempDir Path folder;

  /** The command serves until it is interrupted. */
  private Outcome view(String name, String contents) throws IOException {
    Path file = Files.writeString(folder.resolve(name), contents, ISO_8859_1);
    Thread.currentThread().interrupt();
    try {
      return Outcome.of(folder, "view", file);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void aLogIsShownWhateverItsName() throws IOException {
    assertThat(view("run.bin", LOG).out())
        .startsWith("Showing run.bin up to transition 1 at http:");
    assertThat(view("cut.btlog", LOG + "\0").out()).contains("transition 1, where it was cut off,");
  }

  @Test
  void anotherFileWithALogsNameIsRefused() throws IOException {
    Outcome outcome = view("tree.btlog", XML);

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.err()).contains("tree.btlog: it is not a log of BehaviorTree.CPP 4");
  }
}
