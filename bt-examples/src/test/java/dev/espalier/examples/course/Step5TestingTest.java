package dev.espalier.examples.course;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.testing.CallTrace;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class Step5TestingTest {
  private final ManualClock clock = new ManualClock();
  private final CallTrace trace = new CallTrace();

  @Test
  void aDriveThatNeverArrivesIsHaltedAfterTenSeconds() {
    try (Tree tree = Step5Testing.stuckOnTheWay().clock(clock).listener(trace).build()) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(trace.drain()).contains("start moveTo(goal=(1.0, 2.0), speed=0.8)");

      clock.advance(Duration.ofSeconds(10));

      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(trace.drain()).containsExactly("check isAbove(level=0.2)", "halt moveTo");
    }
  }

  @Test
  void aLowBatteryHaltsTheDrive() {
    TreeBuilder builder =
        Step5Testing.stuckOnTheWay().stub(BatteryNodes.IsAboveNode.class, SUCCESS, FAILURE);

    try (Tree tree = builder.clock(clock).listener(trace).build()) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(trace.calls()).contains("halt moveTo");
    }
  }
}
