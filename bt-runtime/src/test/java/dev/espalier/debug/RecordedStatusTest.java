package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RecordedStatusTest {
  @Property(tries = 400, seed = "7")
  void aRecordingShowsEachNodeAsTheTreeDidAfterEachTick(@ForAll long seed) {
    Random random = new Random(seed);
    ManualClock clock = new ManualClock();
    MemoryRecorder recorder = Recorder.inMemory(1 << 20);
    Tree tree = Tree.builder(RandomTrees.node(random, 4)).clock(clock).listener(recorder).build();
    List<List<Status>> seen = new ArrayList<>();
    for (int tick = 0; tick < 40; tick++) {
      switch (random.nextInt(30)) {
        case 0 -> tree.halt();
        case 1 -> tree.reset();
        case 2 -> {
          tree.pause();
          tree.tick();
          tree.resume();
        }
        default -> clock.advance(Duration.ofSeconds(1));
      }
      tree.tick();
      seen.add(tree.definition().nodes().stream().map(tree::status).toList());
    }

    Recording recording = recorder.recording();
    for (int tick = 1; tick <= seen.size(); tick++) {
      assertThat(recording.at(tick).nodes().stream().map(Moment.NodeState::status).toList())
          .isEqualTo(seen.get(tick - 1));
    }
  }
}
