package dev.espalier.examples.pi4j;

import com.pi4j.io.gpio.digital.DigitalOutput;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.NodesFor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The methods of an output pin that become {@code DigitalOutputNodes}. Nothing implements it. */
@NodesFor(DigitalOutput.class)
interface OutputMirror {
  /** Switches the pin on. */
  @Action
  DigitalOutput high();

  /** Switches the pin off. */
  @Action
  DigitalOutput low();

  /** Holds the pin high for a while. Cancelling the future leaves it high, hence the hook. */
  @Action(onHalt = "low")
  Future<?> pulseAsync(int interval, TimeUnit unit);
}
