package dev.espalier.debug;

import java.util.Optional;

/** Something in a {@link Recording}. What happens between two ticks counts towards the later. */
public sealed interface Event {
  /** {@return the number of the tick; the first is 1} */
  long tick();

  /**
   * A node's status changed.
   *
   * @param tick the tick
   * @param node the node's id
   * @param mark what it changed to
   * @param cause the exception behind a failure, or nothing
   */
  record NodeChanged(long tick, int node, Mark mark, String cause) implements Event {}

  /**
   * A running node began to wait for a stop or a clean-up, or started its work after such a wait.
   * Any {@link NodeChanged} of the node also ends its wait.
   *
   * @param tick the tick
   * @param node the node's id
   * @param awaited such as "goTo to stop", or nothing if the wait is over
   */
  record NodeWaits(long tick, int node, String awaited) implements Event {}

  /**
   * A key was written or unset.
   *
   * @param tick the tick
   * @param key the key's name
   * @param value the value as text, unless the key was unset
   */
  record KeyWritten(long tick, String key, Optional<String> value) implements Event {}

  /**
   * Something happened to the tree as a whole.
   *
   * @param tick the tick
   * @param turn what happened
   * @param detail the exception that stopped the tree, how late an overrun was, or nothing
   */
  record TreeChanged(long tick, Turn turn, String detail) implements Event {}

  /** What can happen to a tree as a whole. Each is explained at {@code TreeListener}. */
  enum Turn {
    /** A tick ended after the next was due. */
    OVERRAN,
    /** The tree halted everything, and holds. */
    STOPPED,
    /** A pause began. */
    PAUSED,
    /** A pause ended. */
    RESUMED,
    /** The tree was reset or, if the detail says so, rearmed. */
    RESET,
    /** The tree was closed. */
    CLOSED
  }
}
