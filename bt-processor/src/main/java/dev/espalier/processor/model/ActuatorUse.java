package dev.espalier.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * An actuator that an action holds.
 *
 * @param kind what tells one such actuator from another
 * @param name a name from {@code Uses}, or a stop method's signature, such as {@code stop(int)}
 * @param declaredBy the highest type that declares the name or the method; for a static method, the
 *     class that has it, or the node's own if generated code cannot name that one
 * @param arguments the ports whose values the stop method takes
 */
public record ActuatorUse(
    Kind kind, String name, TypeElement declaredBy, List<Parameter> arguments) {
  /** Where an actuator comes from. */
  public enum Kind {
    /** A name in {@code Uses}, which objects of other classes may share. */
    NAMED,
    /** A stop method of the node's object. */
    STOP,
    /** A static stop method, which is one actuator whatever the node's object. */
    STATIC_STOP
  }
}
