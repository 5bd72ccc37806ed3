package dev.espalier.xml.model;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The type of a port's values. A tool that has no classes at hand, such as a compiler, implements
 * this over its own idea of types, and literals are then checked as far as it describes them.
 *
 * <pre>{@code
 * PortType.of(Pose.class)
 * }</pre>
 */
public interface PortType {
  /** The type of a port that takes any value. */
  PortType ANY = of(Object.class);

  /** {@return the description of a Java type; a primitive is described as its box} */
  static PortType of(Type type) {
    return JavaType.of(type);
  }

  /**
   * {@return the full name, such as {@code java.util.List<java.lang.Integer>}; never a primitive}
   */
  String name();

  /** {@return whether a value of the other type may be given where this one is needed} */
  default boolean accepts(PortType other) {
    return name().equals(other.name());
  }

  /** {@return the class of the values; without one, literals are checked but not made} */
  default Optional<Class<?>> javaClass() {
    return Optional.empty();
  }

  /** {@return the type of the items, if this is a list, a set or an array} */
  default Optional<PortType> item() {
    return Optional.empty();
  }

  /** {@return the names of the constants, in order, if this is an enum} */
  default List<String> constants() {
    return List.of();
  }

  /** {@return the components by name, in order, if this is a record} */
  default Map<String, PortType> components() {
    return Map.of();
  }
}
