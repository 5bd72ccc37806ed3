package dev.espalier.internal.state;

/** Gives a tree's random numbers. */
public interface Dice {
  /** Gives a number that is at least 0 and less than 1. */
  double fraction(State run);

  /** Gives a whole number that is at least 0 and less than the bound. */
  int below(State run, int bound);
}
