package dev.espalier.examples.pi4j;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalState;
import dev.espalier.Tree;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BottleFillerTest {
  private static final int AN_HOUR = 3_600_000;

  private final Context pi = BottleFiller.mockPi();
  private final BottleFiller filler = new BottleFiller(pi);
  private final BlockingQueue<DigitalState> valveChanges = new LinkedBlockingQueue<>();

  @BeforeEach
  void watchTheValve() {
    filler.valve.addListener(event -> valveChanges.add(event.state()));
  }

  @AfterEach
  void shutDown() {
    pi.shutdown();
  }

  @Test
  void theBeltRunsUntilABottleArrivesAndThenTheValvePulses() {
    try (Tree tree = Tree.of(filler.fillOneBottle(1))) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(filler.belt.isOn()).isTrue();
      assertThat(filler.belt.dutyCycle()).isEqualTo(60f);
      assertThat(filler.belt.frequency()).isEqualTo(1000);
      assertThat(valveChanges).isEmpty();

      BottleFiller.raise(filler.barrier);

      assertThat(tree.run(Duration.ofMillis(1))).isEqualTo(SUCCESS);
      assertThat(filler.belt.isOn()).isFalse();
      assertThat(valveChanges).containsExactly(DigitalState.HIGH, DigitalState.LOW).inOrder();
    }
  }

  @Test
  void haltingInTheMiddleOfThePulseLeavesThePinLow() throws InterruptedException {
    try (Tree tree = treeInMidPulse()) {
      tree.halt();

      assertThat(filler.valve.isLow()).isTrue();
    }
  }

  @Test
  void openingTheDoorInTheMiddleOfThePulseShutsTheValve() throws InterruptedException {
    try (Tree tree = treeInMidPulse()) {
      BottleFiller.raise(filler.door);

      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(filler.valve.isLow()).isTrue();
    }
  }

  @Test
  void openingTheDoorStopsTheBelt() {
    try (Tree tree = Tree.of(filler.fillOneBottle(AN_HOUR))) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      BottleFiller.raise(filler.door);

      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(filler.belt.isOn()).isFalse();
    }
  }

  /** This is why the mirror names a hook. */
  @Test
  void cancellingThePulseAloneLeavesThePinHigh() throws InterruptedException {
    Future<?> pulse = filler.valve.pulseAsync(AN_HOUR, TimeUnit.MILLISECONDS);
    assertThat(valveChanges.take()).isEqualTo(DigitalState.HIGH);

    assertThat(pulse.cancel(true)).isTrue();

    assertThat(filler.valve.isHigh()).isTrue();
  }

  private Tree treeInMidPulse() throws InterruptedException {
    BottleFiller.raise(filler.barrier);
    Tree tree = Tree.of(filler.fillOneBottle(AN_HOUR));
    assertThat(tree.tick()).isEqualTo(RUNNING);
    assertThat(valveChanges.take()).isEqualTo(DigitalState.HIGH);
    assertThat(tree.tick()).isEqualTo(RUNNING);
    return tree;
  }
}
