package dev.espalier.processor.model;

import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A port that is written whenever the node succeeds.
 *
 * @param portName the name in XML
 * @param type the type of the value
 * @param component the record component that it takes from the result, or null for all of it
 */
public record OutputPort(String portName, TypeMirror type, @Nullable String component) {
  /** Returns the name of the node's method that wires this port. */
  public String setter() {
    return component == null ? "into" : component + "Into";
  }
}
