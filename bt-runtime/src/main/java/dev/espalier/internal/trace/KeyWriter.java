package dev.espalier.internal.trace;

/**
 * What wrote a key, from which a replay knows when to write it again. The order is the recording
 * format's.
 */
public enum KeyWriter {
  /** A node, through its port; or a post or a reset. The others use the tree's blackboard. */
  PORT,
  /** An action, a supplier, or the tree's owner between ticks. */
  CODE,
  STOP_HOOK,
  LISTENER
}
