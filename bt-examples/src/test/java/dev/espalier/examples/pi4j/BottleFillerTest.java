package dev.espalier.examples.pi4j;

import static com.google.common.truth.Truth.assertThat;
import static com.pi4j.io.gpio.digital.DigitalState.HIGH;
import static com.pi4j.io.gpio.digital.DigitalState.LOW;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.pwm.Pwm;
import com.pi4j.io.pwm.PwmConfig;
import com.pi4j.io.pwm.PwmType;
import com.pi4j.plugin.mock.platform.MockPlatform;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInputProvider;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutputProviderImpl;
import com.pi4j.plugin.mock.provider.pwm.MockPwm;
import com.pi4j.plugin.mock.provider.pwm.MockPwmProviderImpl;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BottleFillerTest {
  private static final int FILL_MILLIS = 5_000;

  private final ManualClock clock = new ManualClock();
  private final BlockingQueue<DigitalState> valveChanges = new LinkedBlockingQueue<>();
  private final BlockingQueue<Thread> rising = new LinkedBlockingQueue<>();
  private final Semaphore mayRise = new Semaphore(1);
  private int beltStarts;
  private final Context pi =
      Pi4J.newContextBuilder()
          .add(new MockPlatform())
          .add(new SlowPins(), MockDigitalInputProvider.newInstance(), new CountingPwms())
          .build();
  private final BottleFiller filler = new BottleFiller(pi);

  /** Its pins take as long to go high as the test says, and no interrupt hurries them. */
  private final class SlowPins extends MockDigitalOutputProviderImpl {
    @Override
    public DigitalOutput create(DigitalOutputConfig config) {
      DigitalOutput pin =
          new MockDigitalOutput(this, config) {
            @Override
            public DigitalOutput state(DigitalState next) {
              if (next == HIGH) {
                rising.add(Thread.currentThread());
                mayRise.acquireUninterruptibly();
              }
              return super.state(next);
            }
          };
      context.registry().add(pin);
      return pin;
    }
  }

  private final class CountingPwms extends MockPwmProviderImpl {
    @Override
    public Pwm create(PwmConfig config) {
      Pwm pwm =
          new MockPwm(this, config) {
            @Override
            public Pwm on() {
              beltStarts++;
              return super.on();
            }
          };
      context.registry().add(pwm);
      return pwm;
    }
  }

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
    try (Tree tree = tree()) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(filler.belt.isOn()).isTrue();
      assertThat(filler.belt.dutyCycle()).isEqualTo(60f);
      assertThat(filler.belt.frequency()).isEqualTo(1000);
      assertThat(valveChanges).isEmpty();

      BottleFiller.raise(filler.barrier);
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(filler.belt.isOn()).isFalse();

      clock.advance(Duration.ofMillis(FILL_MILLIS - 1));
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(valveChanges).containsExactly(HIGH);

      clock.advance(Duration.ofMillis(1));
      assertThat(tree.tick()).isEqualTo(SUCCESS);
      assertThat(valveChanges).containsExactly(HIGH, LOW).inOrder();
    }
  }

  /** The LinuxFS provider has no other type, and restarts the signal at each call. */
  @Test
  void theBeltIsOnHardwarePwmAndIsSwitchedOnOnce() {
    try (Tree tree = tree()) {
      for (int i = 0; i < 5; i++) {
        assertThat(tree.tick()).isEqualTo(RUNNING);
      }

      assertThat(filler.belt.pwmType()).isEqualTo(PwmType.HARDWARE);
      assertThat(beltStarts).isEqualTo(1);
    }
  }

  @Test
  void haltingInTheMiddleOfThePulseLeavesThePinLow() {
    try (Tree tree = treeInMidPulse()) {
      tree.halt();

      assertThat(filler.valve.isLow()).isTrue();
    }
  }

  @Test
  void openingTheDoorInTheMiddleOfThePulseShutsTheValve() {
    try (Tree tree = treeInMidPulse()) {
      BottleFiller.raise(filler.door);

      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(filler.valve.isLow()).isTrue();
    }
  }

  @Test
  void openingTheDoorWhileASlowPinIsRisingShutsTheValve() throws Exception {
    CountDownLatch doorOpened = new CountDownLatch(1);
    mayRise.acquire();
    BottleFiller.raise(filler.barrier);
    try (Tree tree = tree()) {
      FutureTask<Status> twoTicks =
          new FutureTask<>(
              () -> {
                tree.tick();
                doorOpened.await();
                return tree.tick();
              });
      Thread ticker = new Thread(twoTicks);
      ticker.start();
      Thread raiser = rising.take();
      BottleFiller.raise(filler.door);
      doorOpened.countDown();

      // The worst order: unless the pin itself holds up the tree, the halt comes before the rise.
      if (!raiser.equals(ticker)) {
        ticker.join();
      }
      mayRise.release();

      assertThat(twoTicks.get()).isEqualTo(FAILURE);
      assertThat(valveChanges.take()).isEqualTo(HIGH);
      assertThat(filler.valve.isLow()).isTrue();
    }
  }

  @Test
  void openingTheDoorStopsTheBelt() {
    try (Tree tree = tree()) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      BottleFiller.raise(filler.door);

      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(filler.belt.isOn()).isFalse();
    }
  }

  /** This is why the mirror does without {@code pulseAsync}. */
  @Test
  void aCancelledPulseCanRaiseASlowPinAfterItWasSetLow() throws InterruptedException {
    mayRise.acquire();
    Future<?> pulse = filler.valve.pulseAsync(1, TimeUnit.HOURS);
    rising.take();

    assertThat(pulse.cancel(true)).isTrue();
    filler.valve.low();
    mayRise.release();

    assertThat(valveChanges.take()).isEqualTo(HIGH);
    assertThat(filler.valve.isHigh()).isTrue();
  }

  private Tree tree() {
    return Tree.builder(filler.fillOneBottle(FILL_MILLIS)).clock(clock).build();
  }

  private Tree treeInMidPulse() {
    BottleFiller.raise(filler.barrier);
    Tree tree = tree();
    assertThat(tree.tick()).isEqualTo(RUNNING);
    assertThat(filler.valve.isHigh()).isTrue();
    return tree;
  }
}
