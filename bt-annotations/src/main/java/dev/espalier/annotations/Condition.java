package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns a method that answers a yes-or-no question into a {@code ConditionNode} for your trees.
 *
 * <pre>
 * &#64;Condition
 * public boolean isNear(double metres) {
 *   return sensor.distance() &lt; metres;
 * }
 * </pre>
 *
 * <p>The method returns {@code boolean} or a {@code BooleanSupplier}, such as WPILib's {@code
 * Trigger}. On a field, the node asks the supplier there, or else the field's getter, which Lombok
 * may write.
 *
 * <p>A method that returns a supplier is called once for each node, and again only if its object or
 * arguments change.
 *
 * <p>A condition answers at once and is never RUNNING. Anything that it throws stops the tree: a
 * dead sensor must not read as "no obstacle".
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.FIELD})
public @interface Condition {
  /**
   * Names the node, which tells overloads apart.
   *
   * @return a Java identifier; by default the name of the method or field
   */
  String name() default "";
}
