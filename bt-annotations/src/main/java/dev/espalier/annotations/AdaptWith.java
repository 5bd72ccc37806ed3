package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets your actions return a type from another framework, such as a command or an Rx {@code
 * Completable}, by naming a class that converts it.
 *
 * <pre>
 * static class Threads {
 *   static Activity adapt(Thread thread) {
 *     return () -&gt; thread.isAlive() ? RUNNING : SUCCESS;
 *   }
 * }
 *
 * &#64;Action
 * &#64;AdaptWith(Threads.class)
 * public Thread calibrate() {
 *   Thread thread = new Thread(sensor::calibrate);
 *   thread.start();
 *   return thread;
 * }
 * </pre>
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
