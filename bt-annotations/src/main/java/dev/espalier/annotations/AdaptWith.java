package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Teaches the processor a framework's return type, such as a command or an Rx {@code Completable}.
 *
 * <p>When an action in the annotated class or package returns a type that a static, one-parameter
 * method of an adapter accepts, the result goes through that method. The node then behaves as if
 * the action had returned what the adapter returns, usually an {@code Activity} or a {@code
 * CompletionStage}. The nearest annotation that has such a method wins.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE, ElementType.METHOD})
public @interface AdaptWith {
  /**
   * Lists the adapters.
   *
   * @return classes with static methods that each take one framework type
   */
  Class<?>[] value();
}
