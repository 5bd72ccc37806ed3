package dev.espalier.examples.pi4j;

import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.pwm.Pwm;
import com.pi4j.io.pwm.PwmType;
import com.pi4j.plugin.mock.platform.MockPlatform;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInputProvider;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutputProvider;
import com.pi4j.plugin.mock.provider.pwm.MockPwmProvider;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import java.time.Duration;

/** A belt brings a bottle to a light barrier, and a valve fills it. Opening the door stops both. */
public final class BottleFiller {
  /**
   * LinuxFS takes a channel of the PWM chip here. For PiGpio, give the GPIO's number, such as 18.
   */
  private static final int BELT_ADDRESS = 0;

  final Pwm belt;
  final DigitalOutput valve;
  final DigitalInput barrier;
  final DigitalInput door;

  BottleFiller(Context pi) {
    // The default is software PWM, which the LinuxFS provider refuses.
    belt =
        pi.create(
            Pwm.newConfigBuilder(pi).address(BELT_ADDRESS).pwmType(PwmType.HARDWARE).shutdown(0));
    valve =
        pi.create(
            DigitalOutput.newConfigBuilder(pi)
                .address(17)
                .initial(DigitalState.LOW)
                .shutdown(DigitalState.LOW));
    barrier = pi.din().create(4);
    door = pi.din().create(5);
  }

  Node fillOneBottle(int millis) {
    var motor = PwmNodes.of(belt, "belt");
    var tap = DigitalOutputNodes.of(valve, "valve");
    var bottle = DigitalInputNodes.of(barrier, "barrier");
    var guard = DigitalInputNodes.of(door, "door");
    return sequence(
            deadline(waitUntil(bottle.isHigh()), motor.runAt(60)),
            deadline(waitFor(Duration.ofMillis(millis)), tap.holdHigh()))
        .onlyWhile(guard.isLow());
  }

  /** Stands in for a Raspberry Pi. The README of the examples lists what a real one needs. */
  static Context mockPi() {
    return Pi4J.newContextBuilder()
        .add(new MockPlatform())
        .add(
            MockDigitalOutputProvider.newInstance(),
            MockDigitalInputProvider.newInstance(),
            MockPwmProvider.newInstance())
        .build();
  }

  static void raise(DigitalInput pin) {
    ((MockDigitalInput) pin).mockState(DigitalState.HIGH);
  }

  /** Fills a bottle on the mock platform, where someone opens the door half-way through. */
  public static void main(String[] args) {
    Context pi = mockPi();
    BottleFiller filler = new BottleFiller(pi);
    Node outsideWorld =
        sequence(
            filler.after("a bottle arrives", filler.barrier),
            filler.after("the door opens", filler.door));
    try (Tree tree = Tree.of(deadline(filler.fillOneBottle(5_000), outsideWorld))) {
      Status status = tree.run(Duration.ofMillis(20));
      System.out.println(status + ": " + filler);
    } finally {
      pi.shutdown();
    }
  }

  private Node after(String event, DigitalInput pin) {
    Runnable happen =
        () -> {
          System.out.println(this + ", and " + event);
          raise(pin);
        };
    return action(event, happen).delay(Duration.ofMillis(300));
  }

  @Override
  public String toString() {
    return "the belt is " + (belt.isOn() ? "on" : "off") + ", the valve is " + valve.state();
  }
}
