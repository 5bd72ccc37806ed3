package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

/**
 * How a parent gets to one of its children.
 *
 * @param path from the parent's start to the child's
 * @param threatened keys that the child's siblings may unset while it is paused
 * @param guarded keys that its siblings make sure of each time before it goes on
 */
record Entrance(Effect path, KeySet threatened, KeySet guarded) {
  static final Entrance DIRECT = new Entrance(Effect.NOTHING, EMPTY, EMPTY);
  static final Entrance NONE = new Entrance(Effect.NEVER, EMPTY, EMPTY);
}
