package dev.espalier.xml.board;

import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Located;

/**
 * A port that is wired to an entry.
 *
 * @param label the port and its node, for a message
 */
public record EntryUse(PortType type, boolean writes, Hold hold, String label, Located place) {
  /** How firmly the port asks for its type. */
  public enum Hold {
    /** It has a Java type. */
    FIRM,
    /** A model file gave its type, and those are often written loosely. */
    DECLARED,
    /** It is a built-in's, and gives the entry its type only if no other port does. */
    PREFERRED,
    /** It is a built-in's, and converts whatever it finds. */
    LOOSE
  }

  boolean is(Class<?> other) {
    return type.name().equals(other.getName());
  }
}
