package dev.espalier.internal.check;

import dev.espalier.internal.model.Plan;

/** How one kind of node ticks its children, in the terms of the wiring check. */
public interface FlowRule {
  /** How a run of a node can get past a child that has not written its key. */
  enum Bypass {
    BY_SKIPPING,
    AFTER_FAILURE,
    OTHERWISE
  }

  /** Whether each new run of a node starts its first child. */
  enum Restart {
    ALWAYS,
    SOMETIMES,
    NEVER
  }

  /** Gives the ways in which the node can end, and notes how it gets to each child. */
  Outcomes outcomes(Flow flow);

  /** Only chooses the words of a message. */
  default Bypass bypass() {
    return Bypass.OTHERWISE;
  }

  default Restart restart() {
    return Restart.ALWAYS;
  }

  /** Says whether the node may also remove the value of a key that it writes. */
  default boolean mayUnsetWhatItWrites(Plan plan) {
    return false;
  }

  /** Says whether {@link #outcomes} allows for the node's own writes, which else come last. */
  default boolean placesOwnWrites() {
    return false;
  }
}
