package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives an input or an output another name in XML trees. Put it on a parameter, on a component of a
 * returned record or, for the result, on the method. The generated Java methods keep the Java name.
 *
 * <pre>
 * &#64;Action(everyTick = true, onEnd = "stop")
 * public void spin(&#64;Port("motor_power") double power) {
 *   motor.set(power);
 * }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
// FIELD admits a record's component. RECORD_COMPONENT would make javac warn at source 8.
@Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.FIELD})
public @interface Port {
  /**
   * Names the port.
   *
   * @return the XML attribute, such as {@code "error_code_id"}
   */
  String value();
}
