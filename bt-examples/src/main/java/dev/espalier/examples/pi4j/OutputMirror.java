package dev.espalier.examples.pi4j;

import com.pi4j.io.gpio.digital.DigitalOutput;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.NodesFor;

/** The methods of an output pin that become {@code DigitalOutputNodes}. Nothing implements it. */
@NodesFor(DigitalOutput.class)
interface OutputMirror {
  /**
   * Holds the pin high until the node is halted, so that the tree times the pulse.
   *
   * <p>Pi4J's {@code pulseAsync} is no substitute. It raises the pin from another thread, and
   * cancelling its future does not wait for that, so a slow pin can go high after the hook and stay
   * so. Here both commands come from the ticking thread, in order.
   */
  @Action(name = "holdHigh", until = "isLow", onEnd = "low")
  DigitalOutput high();
}
