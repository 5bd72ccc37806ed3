package dev.espalier.examples.pi4j;

import com.pi4j.io.gpio.digital.DigitalInput;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.NodesFor;

/** The methods of an input pin that become {@code DigitalInputNodes}. */
@NodesFor(DigitalInput.class)
interface InputMirror {
  /** Whether the pin reads high. */
  @Condition
  boolean isHigh();

  /** Whether the pin reads low. */
  @Condition
  boolean isLow();
}
