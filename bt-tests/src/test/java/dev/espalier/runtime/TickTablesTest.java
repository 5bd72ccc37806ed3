package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the manual's tick-by-tick tables equal to what the engine does. */
class TickTablesTest extends Stage {
  @Test
  void aSequenceRemembers() throws IOException {
    plant(sequence(check("clear", "SSF"), work("drive", "RRS"), work("grip", "RS")));
    assertTableOf(4);
  }

  @Test
  void aReactiveSequenceAsksAgain() throws IOException {
    plant(
        reactiveSequence(check("clear", "SSFS"), sequence(work("drive", "R"), work("grip", "S"))));
    assertTableOf(4);
  }

  @Test
  void aParallelTicksAllAndThenHalts() throws IOException {
    plant(parallel(work("beep", "S"), work("lift", "RRF"), work("drive", "R")));
    assertTableOf(3);
  }

  @Test
  void aLoopMakesOneRoundPerTick() throws IOException {
    plant(work("grip", "FRFS").retry(3));
    assertTableOf(4);
  }

  private void assertTableOf(int ticks) throws IOException {
    List<NodeInfo> leaves =
        tree.definition().nodes().stream().filter(node -> node.children().isEmpty()).toList();
    StringBuilder table = new StringBuilder("| tick | calls |");
    leaves.forEach(leaf -> table.append(" `").append(leaf.name()).append("` |"));
    table.append(" root |\n|").append("---|".repeat(leaves.size() + 3)).append('\n');
    for (int tick = 1; tick <= ticks; tick++) {
      Status root = tree.tick();
      table.append("| " + tick + " | " + String.join(", ", actor.calls) + " |");
      leaves.forEach(leaf -> table.append(" " + tree.status(leaf) + " |"));
      table.append(" " + root + " |\n");
      actor.calls.clear();
    }
    assertThat(Files.readString(Path.of("../docs/ticks.md"))).contains(table);
  }
}
