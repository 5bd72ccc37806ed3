package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Renames a port for XML trees: a parameter, a component of a returned record or, on the method,
 * the result. The generated Java methods keep the Java name.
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
