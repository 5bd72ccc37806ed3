package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the hardware that an action drives, so that two actions never drive it at once. Each name
 * is an actuator. On a class, it names those that all its actions drive.
 *
 * <pre>
 * &#64;Action(everyTick = true, onEnd = "stop")
 * &#64;Uses("wheels")
 * public void spin(double power) {
 *   motor.set(power);
 * }
 * </pre>
 *
 * <p>Actions on one object that share a name are exclusive: starting one first halts the branch
 * that holds the other, and two of them in different branches of a parallel are a wiring error. In
 * one tree, a name on objects of different classes is one actuator too; objects of one class stay
 * apart.
 *
 * <p>{@code @Uses({})} says that an action drives no actuator: it claims neither its class's names
 * nor its stop hooks. On a class, it says so of each action that has no {@code @Uses} of its own.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Uses {
  /**
   * Names the actuators.
   *
   * @return names of your choice, such as {@code "wheels"}, or none
   */
  String[] value();
}
