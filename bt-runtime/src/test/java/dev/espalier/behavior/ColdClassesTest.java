package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.sequence;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

final class ColdClassesTest {
  @Test
  @Tag("slow")
  void aTreeThatIsNotHotLoadsNothingOfTheSpecialiser() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process jvm =
        new ProcessBuilder(
                java,
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .start();
    String loaded = new String(jvm.getInputStream().readAllBytes(), UTF_8);
    assertThat(jvm.waitFor()).isEqualTo(0);
    assertThat(loaded).contains("dev.espalier.internal.life.Ticker");
    assertThat(loaded).doesNotContain("dev.espalier.internal.jit");
    assertThat(loaded).doesNotContainMatch("internal.save|dev.espalier.Snapshot|TextCodec");
  }

  public static void main(String[] arguments) {
    try (Tree tree = Tree.of(sequence(action("nothing", () -> {})))) {
      tree.tick();
    }
  }
}
