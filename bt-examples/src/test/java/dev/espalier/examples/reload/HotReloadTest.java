package dev.espalier.examples.reload;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.examples.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;

class HotReloadTest {
  @Test
  void theMissionGoesOnInTheEditedFile() {
    assertThat(String.join("\n", Console.linesOf(HotReloadTest::demo)))
        .isEqualTo(
            """
            drive to the gate
            drive to the barn
            * the drive that is under way is deleted
            this tree cannot take the snapshot: Sequence/Drive[2] was running, and no node has that \
            place now. A node keeps its place while it has the same kind, name and parents, and can \
            be told from its siblings.
            * a photograph is added, and the last goal is changed
            stop
            drive to the barn
            photograph the roof
            drive to the pond
            SUCCESS""");
  }

  private static void demo(String[] args) {
    try {
      HotReloadDemo.main(args);
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
  }
}
