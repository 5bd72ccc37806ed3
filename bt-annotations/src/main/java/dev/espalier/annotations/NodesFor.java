package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes nodes for a class that you cannot edit.
 *
 * <pre>
 * &#64;NodesFor(Motor.class)
 * interface MotorActions {
 *   &#64;Action(everyTick = true, onEnd = "off")
 *   void set(double power);
 *
 *   default void off() {
 *     set(0);
 *   }
 * }
 * </pre>
 *
 * <p>Put it on an interface whose annotated methods have the same names and parameter types as
 * methods of that class. For {@code @NodesFor(Gripper.class)} the processor writes {@code
 * GripperNodes} in the interface's package. Ports are named after the interface's parameters, and
 * hooks name methods of the class. You do not implement the interface.
 *
 * <p>Where the class has no method that fits a hook, write one in the interface. A {@code default}
 * method may call the interface's other methods, which reach the node's object. A {@code default}
 * or {@code static} one may also take that object as its first parameter.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface NodesFor {
  /**
   * Names the class whose methods the nodes call.
   *
   * @return a class or an interface
   */
  Class<?> value();
}
