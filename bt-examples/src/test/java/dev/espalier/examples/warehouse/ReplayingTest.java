package dev.espalier.examples.warehouse;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.testing.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of docs/replay.md. */
class ReplayingTest {
  @Test
  void aWholeMissionReplaysAndAnEditIsFound(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("run.btrec");
    try (Tree tree =
        WarehouseDemo.builder(new Simulation()).listener(Recorder.toFile(file)).build()) {
      tree.run(Simulation.PERIOD);
    }
    Node mission = Mission.of(new Simulation().robot());
    try (Recording recording = Recording.open(file)) {
      assertThat(Replay.of(recording, mission).run().divergence()).isEmpty();

      Node hurried = mission.timeout(Duration.ofSeconds(5));
      Replay.Divergence divergence = Replay.of(recording, hurried).run().divergence().orElseThrow();
      assertThat(divergence.toString())
          .isEqualTo(
              "At tick 251, at timeout/mission/fillOrder/deliver/skipIf/pickUp/timeout/travel/avoid/moveTo:"
                  + " the recorded tree ticked mission/stayCharged/isAbove(level=0.25),"
                  + " but this one halts moveTo(goal={detour}, speed=0.8).");
    }
  }
}
