package dev.espalier.internal.model;

import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;

/**
 * Reserves state that each tree instance has its own copy of. Variables start as zero or null, keep
 * their values over a halt, and are cleared by {@code reset()}.
 */
public interface Memory {
  /** {@return a new variable for a count, a time or a flag} */
  LongVariable longVariable();

  /** {@return a new variable for an object} */
  <T> Variable<T> variable();

  /** {@return a new variable that counts the writes of a key} */
  LongVariable writeCount();
}
