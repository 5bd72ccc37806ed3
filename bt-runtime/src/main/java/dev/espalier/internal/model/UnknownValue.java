package dev.espalier.internal.model;

/** Is the cell or the port of a value that the explorer does not know. A node guesses instead. */
public interface UnknownValue {
  /** Picks one of some ways to go on, by its index. The explorer tries them all. */
  int guess(int ways);
}
