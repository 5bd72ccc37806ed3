package dev.espalier.internal.trace;

/** Why a tick did not come to its end. The order is the recording format's. */
public enum Thrown {
  /** A stop or an interrupt cut it short. */
  CUT,
  BY_LISTENER,
  /** A node, its hook or its input had a bug. */
  BY_NODE
}
