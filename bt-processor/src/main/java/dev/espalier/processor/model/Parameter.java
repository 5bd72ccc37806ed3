package dev.espalier.processor.model;

import dev.espalier.processor.types.Names;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A method's parameter, as a port.
 *
 * @param name the Java name
 * @param portName the name in XML
 * @param kind how the value travels
 * @param declaredType the parameter's type, such as {@code Optional<Pose>}
 * @param type the type of the value in the port, such as {@code Pose}
 * @param defaultValue the value used when the port is not wired
 */
public record Parameter(
    String name,
    String portName,
    Kind kind,
    TypeMirror declaredType,
    TypeMirror type,
    @Nullable DefaultValue defaultValue) {

  /** How a value travels between a port and the method. */
  public enum Kind {
    /** The method gets the value. */
    VALUE,
    /** The method gets an {@code Optional}, empty if the port is not wired or its key is unset. */
    OPTIONAL,
    /** The method gets an {@code Input}, to read when it likes. */
    LIVE,
    /** The method gets an {@code Output}, which it may or may not write. */
    OUTPUT
  }

  /** Tells whether the port is an argument of the factory method. */
  public boolean isRequired() {
    return defaultValue == null && (kind == Kind.VALUE || kind == Kind.LIVE);
  }

  /** Returns the name of the node's method that wires this port, if it is not required. */
  public String setter() {
    return kind == Kind.OUTPUT ? name + "Into" : Names.setter(name);
  }
}
