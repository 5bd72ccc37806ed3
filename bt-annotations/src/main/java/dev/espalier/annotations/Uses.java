package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the actuators that an action drives or, on a class, that all its actions drive.
 *
 * <p>Actions on one object that share a name are exclusive: starting one first halts the branch
 * that holds the other, and two of them in different branches of a parallel are a wiring error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Uses {
  /**
   * Names the actuators.
   *
   * @return names of your choice, such as {@code "wheels"}
   */
  String[] value();
}
