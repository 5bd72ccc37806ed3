package dev.espalier.internal.trace;

/** What is done to a tree's nodes from outside its ticks. The order is the recording format's. */
public enum Move {
  /** The root is halted, and clean-ups go on. */
  HALT,
  /** Everything is halted, clean-ups included. */
  HALT_ALL,
  /** The running actions are halted, and their parents keep their places. */
  PAUSE,
  /** What nodes remember and what they wrote is wiped. */
  CLEAR
}
