package dev.espalier.internal.check;

/**
 * What a pass takes on trust. Each level adds to the one before, so the first level at which a read
 * is safe tells why it was in doubt.
 */
enum Trust {
  /** A read that is safe here is safe in every run. */
  NOTHING,
  /** The tree is on its first run, parallel branches start in order, and a write comes last. */
  TIMING,
  /** Custom control nodes tick their children in a way that works. */
  CUSTOM_NODES,
  /** No key is ever unset. */
  KEYS_STAY_SET;

  boolean covers(Trust other) {
    return compareTo(other) >= 0;
  }
}
