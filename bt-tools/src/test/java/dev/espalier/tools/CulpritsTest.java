package dev.espalier.tools;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.Explanation;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.internal.text.Text;
import dev.espalier.spi.Target;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CulpritsTest {
  private static final Duration SHORT = Duration.ofSeconds(2);

  private final Random random = new Random(1);

  private Node anyTree(int depth) {
    if (depth == 0) {
      return switch (random.nextInt(6)) {
        case 0 -> alwaysSucceed();
        case 1 -> alwaysFail();
        case 2 -> BatteryNodes.plug(Target.of(new Object()));
        case 3 -> condition("toss", random::nextBoolean).rising();
        default -> waitFor(Duration.ofSeconds(random.nextInt(5)));
      };
    }
    Node one = anyTree(depth - 1);
    return switch (random.nextInt(13)) {
      case 0, 1 -> sequence(one, anyTree(depth - 1));
      case 2 -> fallback(one, anyTree(depth - 1));
      case 3 -> reactiveSequence(condition("toss", random::nextBoolean), one);
      case 4 -> parallel(one, anyTree(depth - 1));
      case 5 -> one.timeout(SHORT);
      case 6 -> one.forAtMost(SHORT);
      case 7 -> one.invert();
      case 8 -> one.cooldown(SHORT);
      case 9 -> one.onlyWhile(random::nextBoolean);
      case 10 -> one.retry(2);
      case 11 -> one.urgent();
      default -> one.forceFailure();
    };
  }

  @Test
  void aRecordedFailureHasTheReasonsThatExplainGave() {
    int failures = 0;
    for (int trees = 0; trees < 300; trees++) {
      ManualClock clock = new ManualClock();
      MemoryRecorder recorder = Recorder.inMemory(1);
      try (Tree tree = Tree.builder(anyTree(trees % 5)).clock(clock).listener(recorder).build()) {
        for (int tick = 1; tick <= 8; tick++) {
          clock.advance(Duration.ofSeconds(1));
          if (tree.tick() == Status.FAILURE) {
            failures++;
            Recording recording = recorder.recording();
            Culprits culprits =
                Culprits.of(new RecordedTree(recording.outline()), recording.at(tick), tick)
                    .orElseThrow();
            assertThat(culprits.reasons()).isEqualTo(reasonsIn(tree.explain()));
          }
        }
      }
    }
    assertThat(failures).isGreaterThan(500);
  }

  /** A recording forgets the results in a branch as it is halted, so those are left out. */
  private static List<Culprits.Reason> reasonsIn(Explanation explanation) {
    List<String> halted =
        explanation.reasons().stream()
            .filter(reason -> reason.status() == Status.IDLE)
            .map(reason -> reason.node().path() + "/")
            .toList();
    return explanation.reasons().stream()
        .filter(
            reason ->
                reason.status() == Status.IDLE
                    || halted.stream().noneMatch(reason.node().path()::startsWith))
        .map(
            reason ->
                new Culprits.Reason(
                    reason.node().id(),
                    reason.status() == Status.IDLE ? "HALTED" : reason.status().name(),
                    Stream.of(reason.note(), reason.cause().map(Text::cause).orElse(""))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(": "))))
        .toList();
  }
}
