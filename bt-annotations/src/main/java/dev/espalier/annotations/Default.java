package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an input port optional. The node gets a setter named after the parameter.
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
