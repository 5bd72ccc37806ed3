package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a parameter of an action or a condition a default value, so that a tree may leave it out.
 * The node gets a setter named after the parameter, as in {@code drive.moveTo(DOCK).speed(0.8)}.
 *
 * <pre>
 * &#64;Action(until = "atGoal", onEnd = "stop")
 * public void moveTo(Pose goal, &#64;Default("0.5") double speed) {
 *   follower.start(goal, speed);
 * }
 * </pre>
 *
 * <p>The text is converted during compilation, whatever the locale. It may give a primitive or its
 * box, a {@code String}, an enum constant, a {@code Duration} ({@code "250ms"}, {@code "1.5s"} or
 * {@code "PT2M"}), a {@code List} or an array of those ({@code "4;7"}), a record of those ({@code
 * "1.5;2"}), a WPILib quantity ({@code "90 Degrees"}), or the name of a constant of the parameter's
 * type ({@code "ZERO"}).
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Default {
  /**
   * Gives the value used when the port is not wired.
   *
   * @return the value, as text
   */
  String value();
}
