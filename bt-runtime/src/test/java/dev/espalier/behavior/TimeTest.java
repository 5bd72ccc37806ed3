package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest extends Rig {
  private static final Duration FOREVER = Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);

  @ParameterizedTest
  @ValueSource(longs = {Long.MAX_VALUE, Long.MAX_VALUE - 5_000_000, Long.MIN_VALUE, -5_000_000, 0})
  void everyTimerIsExactWhereverTheClockStarts(long start) {
    Duration time = ofMillis(10);
    Map<Node, String> traces =
        Map.of(
            waitFor(time), "RUNNING RUNNING SUCCESS",
            alwaysSucceed().delay(time), "RUNNING RUNNING SUCCESS",
            leaf("A", "R").timeout(time), "RUNNING RUNNING FAILURE",
            alwaysSucceed().cooldown(time), "SUCCESS FAILURE SUCCESS",
            alwaysSucceed().rateLimit(time), "SUCCESS RUNNING SUCCESS");
    traces.forEach(
        (node, expected) -> {
          ManualClock wrapping = new ManualClock(start);
          tree = Tree.builder(node).clock(wrapping).build();
          Status first = tree.tick();
          wrapping.advance(time.minusNanos(1));
          Status justBefore = tree.tick();
          wrapping.advance(ofNanos(1));
          assertWithMessage("%s", node)
              .that(first + " " + justBefore + " " + tree.tick())
              .isEqualTo(expected);
        });
  }

  @Test
  void aWaitOfTwoCenturiesEndsOnTheNanosecond() {
    Duration centuries = ofDays(200 * 365);
    clock.advance(centuries);
    plant(waitFor(centuries));
    ticks(": RUNNING");
    clock.advance(centuries.minusNanos(1));
    ticks(": RUNNING");
    clock.advance(ofNanos(1));
    ticks(": SUCCESS");
  }

  @Test
  void aDurationTooLongToCountDoesNotOverflow() {
    plant(waitFor(FOREVER).timeout(FOREVER));
    ticks(": RUNNING");
    clock.advance(ofDays(290 * 365));
    ticks(": RUNNING");
  }

  @Test
  void runKeepsItsGridOverAWrap() {
    ManualClock wrapping = new ManualClock(Long.MAX_VALUE - 25);
    tree = Tree.builder(waitFor(ofNanos(45))).clock(wrapping).build();
    assertThat(tree.run(ofNanos(10))).isEqualTo(SUCCESS);
    assertThat(wrapping.nanoTime() - (Long.MAX_VALUE - 25)).isEqualTo(50);
  }

  @Test
  void aBadDurationFromAnInputStopsTheTreeAtItsNode() {
    plant(sequence(waitFor(Input.from(() -> ofMillis(-1)))));
    tickThrows("sequence/waitFor", "must not be negative");
  }

  @Test
  void aTickReadsTheClockOnceAndOnlyIfItNeedsTheTime() {
    TreeClock noted = () -> log.add("clock") ? 0 : 1;
    Node waits = parallel(waitFor(ofMillis(1)), waitFor(ofMillis(2)));
    tree = Tree.builder(sequence(leaf("A", "RS"), waits)).clock(noted).build();
    ticks("+A: RUNNING", "A clock: RUNNING", "clock: RUNNING");
  }

  @Test
  void betweenTicksTheTreesTimeFollowsTheClockExceptInAPause() {
    plant(leaf("A", "R"));
    assertThat(tree.nanoTime()).isEqualTo(0);
    clock.advance(ofNanos(5));
    assertThat(tree.nanoTime()).isEqualTo(5);
    tree.pause();
    clock.advance(ofNanos(100));
    tree.pause();
    assertThat(tree.nanoTime()).isEqualTo(5);
    tree.resume();
    clock.advance(ofNanos(1));
    tree.resume();
    assertThat(tree.nanoTime()).isEqualTo(6);
  }
}
