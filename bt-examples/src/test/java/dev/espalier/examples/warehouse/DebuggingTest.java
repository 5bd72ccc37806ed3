package dev.espalier.examples.warehouse;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.debug.Coverage;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Statistics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/debugging.md. */
class DebuggingTest {
  private static final Duration PERIOD = Simulation.PERIOD;
  private final TreeBuilder builder = WarehouseDemo.builder(new Simulation());
  @TempDir Path folder;

  @Test
  void aFailureIsExplainedAndItsLastMomentsAreSaved() throws IOException {
    builder.set(Mission.ORDER, List.of("bolts", "teapots"));
    MemoryRecorder recent = Recorder.inMemory(1_000_000);
    try (Tree tree = builder.listener(recent).build()) {
      if (tree.run(PERIOD) == Status.FAILURE) {
        System.out.println(tree.explain());
        recent.saveTo(folder.resolve("failure.btrec"));
      }
      assertThat(tree.explain().toString())
          .startsWith(
              """
              The tree failed because of:
              x mission/fillOrder/deliver/skipIf/pickUp/findItem(item={item: teapots}, result={shelf: (12.2, 7.0)})  FAILURE  (Mission.java:""");
    }
    try (Recording recording = Recording.open(folder.resolve("failure.btrec"))) {
      Moment end = recording.at(recording.lastTick());
      assertThat(end.nodes().get(0).status()).isEqualTo(Status.FAILURE);
    }
  }

  @Test
  void aWholeRunIsRecorded() throws IOException {
    Path file = folder.resolve("run.btrec");
    try (Tree tree = builder.listener(Recorder.toFile(file)).build()) {
      tree.run(PERIOD);
    }
    try (Recording recording = Recording.open(file)) {
      assertThat(recording.at(recording.lastTick()).nodes().get(0).status())
          .isEqualTo(Status.SUCCESS);
    }
  }

  @Test
  void aGeneratedLeafSaysWhoseItIs() {
    try (Tree tree = builder.build()) {
      assertThat(
              tree.definition().nodes().stream()
                  .map(node -> node.owner().orElse("nobody") + "." + node.name()))
          .containsAtLeast("battery.isAbove", "nobody.mission");
    }
  }

  @Test
  void statisticsAndCoverageTellWhatRan() {
    Statistics statistics = new Statistics();
    Coverage coverage = new Coverage();
    try (Tree tree = builder.listener(statistics).listener(coverage).build()) {
      tree.run(PERIOD);
    }
    assertThat(statistics.of("fillOrder").halts()).isEqualTo(1);
    assertThat(coverage.neverRan().stream().map(NodeInfo::name)).doesNotContain("charge");
  }
}
