package dev.espalier.wiring;

/**
 * A blackboard key.
 *
 * @param id equal for the same entry: the name for an ordinary key, a token for a local one
 * @param name the key's name
 * @param type its type, written alike wherever it is the same type; empty where it is not known
 * @param spelling how a suggested fix should write the key, such as {@code CUP}
 */
public record Entry(Object id, String name, String type, String spelling) {
  /** Whether the key has no name that a caller could supply it by. */
  boolean isLocal() {
    return !(id instanceof String);
  }
}
