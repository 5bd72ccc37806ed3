package dev.espalier.examples.pi4j;

import com.pi4j.io.pwm.Pwm;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Default;
import dev.espalier.annotations.NodesFor;

/** The methods of a PWM output that become {@code PwmNodes}. */
@NodesFor(Pwm.class)
interface PwmMirror {
  /**
   * Runs at a duty cycle, in percent, until the node is halted. It is not {@code everyTick},
   * because the LinuxFS provider stops and restarts the signal at each call of {@code on}.
   */
  @Action(name = "runAt", until = "isOff", onEnd = "off")
  Pwm on(Number dutyCycle, @Default("1000") int frequency);
}
