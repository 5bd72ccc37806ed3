package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that the processor wrote. Only generated code uses it, as here:
 *
 * <pre>
 * &#64;Generated(from = Battery.class)
 * </pre>
 *
 * <p>Unlike the JDK's annotation of this name, it needs no {@code java.compiler} module, and it is
 * kept in class files, where coverage tools look for it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {
  /**
   * Names the source of the class.
   *
   * @return the annotated type
   */
  Class<?> from();

  /**
   * Keeps the names of parameters, which a class file may lack, for later compilations.
   *
   * @return signatures such as {@code "moveTo(Pose goal, double speed)"}
   */
  String[] signatures() default {};
}
