package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RecordedStatusTest {
  private static final Status[] RESULTS = {
    Status.RUNNING, Status.RUNNING, Status.SUCCESS, Status.SUCCESS, Status.FAILURE, Status.SKIPPED
  };

  @Property(tries = 400, seed = "7")
  void aRecordingShowsEachNodeAsTheTreeDidAfterEachTick(@ForAll long seed) {
    Random random = new Random(seed);
    ManualClock clock = new ManualClock();
    MemoryRecorder recorder = Recorder.inMemory(1 << 20);
    Tree tree = Tree.builder(node(random, 4)).clock(clock).listener(recorder).build();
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

  private static Node node(Random random, int depth) {
    ConditionNode coin = Nodes.condition("coin", random::nextBoolean);
    if (depth == 0) {
      return random.nextInt(3) == 0
          ? coin
          : Nodes.activity("work", () -> () -> RESULTS[random.nextInt(RESULTS.length)]);
    }
    int count = 1 + random.nextInt(depth == 1 ? 12 : 3);
    List<Node> children = Stream.generate(() -> node(random, depth - 1)).limit(count).toList();
    Node first = children.get(0);
    return switch (random.nextInt(16)) {
      case 0 -> Nodes.sequence(children);
      case 1 -> Nodes.fallback(children);
      case 2 -> Nodes.reactiveSequence(children);
      case 3 -> Nodes.reactiveFallback(children);
      case 4 -> Nodes.parallel(children);
      case 5 -> Nodes.resumingSequence(children);
      case 6 -> Nodes.pipelineSequence(children);
      case 7 -> Nodes.roundRobin(children);
      case 8 -> Nodes.recovery(2, first, children.get(count - 1));
      case 9 -> Nodes.ifThenElse(coin, first, children.get(count - 1));
      case 10 -> first.retry(3);
      case 11 -> first.timeout(Duration.ofSeconds(2));
      case 12 -> first.rateLimit(Duration.ofSeconds(2));
      case 13 -> first.onlyWhile(coin);
      case 14 -> first.skipIf(coin);
      default -> first.runOnce();
    };
  }
}
