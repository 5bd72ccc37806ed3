package dev.espalier.examples.pi4j;

import com.pi4j.io.pwm.Pwm;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Default;
import dev.espalier.annotations.NodesFor;

/** The methods of a PWM output that become {@code PwmNodes}. */
@NodesFor(Pwm.class)
interface PwmMirror {
  /** Runs at a duty cycle, in percent, for as long as the node is ticked. */
  @Action(name = "runAt", everyTick = true, onEnd = "off")
  Pwm on(Number dutyCycle, @Default("1000") int frequency);
}
