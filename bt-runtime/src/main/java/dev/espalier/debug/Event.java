package dev.espalier.debug;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened in a {@link Recording}, such as a node's change of status. What happens
 * between two ticks counts towards the later.
 *
 * <pre>{@code
 * recording.replay(1, 100, event -> System.out.println(event.tick() + ": " + event));
 * }</pre>
 */
public interface Event {
  /** {@return the number of the tick; the first is 1} */
  long tick();

  /**
   * The event that a node's status changed.
   *
   * <pre>{@code
   * recording.next(0, event -> event instanceof Event.NodeChanged e && e.mark() == Mark.FAILURE)
   * }</pre>
   */
  final class NodeChanged implements Event {
    private final long tick;
    private final int node;
    private final Mark mark;
    private final String cause;

    /** Takes the value of each accessor. */
    public NodeChanged(long tick, int node, Mark mark, String cause) {
      this.tick = tick;
      this.node = node;
      this.mark = mark;
      this.cause = cause;
    }

    @Override
    public long tick() {
      return tick;
    }

    /** {@return the node's id} */
    public int node() {
      return node;
    }

    /** {@return what it changed to} */
    public Mark mark() {
      return mark;
    }

    /** {@return the exception behind a failure, or nothing} */
    public String cause() {
      return cause;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof NodeChanged that
          && tick == that.tick
          && node == that.node
          && mark == that.mark
          && cause.equals(that.cause);
    }

    @Override
    public int hashCode() {
      return Objects.hash(tick, node, mark, cause);
    }

    @Override
    public String toString() {
      return String.format(
          "NodeChanged[tick=%s, node=%s, mark=%s, cause=%s]", tick, node, mark, cause);
    }
  }

  /**
   * The event that a running node began to wait for a stop or a clean-up, or started its work after
   * such a wait. Any {@link NodeChanged} of the node also ends its wait.
   *
   * <pre>{@code
   * recording.next(0, event -> event instanceof Event.NodeWaits) // the tick of the first wait
   * }</pre>
   */
  final class NodeWaits implements Event {
    private final long tick;
    private final int node;
    private final String awaited;

    /** Takes the value of each accessor. */
    public NodeWaits(long tick, int node, String awaited) {
      this.tick = tick;
      this.node = node;
      this.awaited = awaited;
    }

    @Override
    public long tick() {
      return tick;
    }

    /** {@return the node's id} */
    public int node() {
      return node;
    }

    /** {@return such as "goTo to stop", or nothing if the wait is over} */
    public String awaited() {
      return awaited;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof NodeWaits that
          && tick == that.tick
          && node == that.node
          && awaited.equals(that.awaited);
    }

    @Override
    public int hashCode() {
      return Objects.hash(tick, node, awaited);
    }

    @Override
    public String toString() {
      return String.format("NodeWaits[tick=%s, node=%s, awaited=%s]", tick, node, awaited);
    }
  }

  /**
   * The event that a key was written or unset.
   *
   * <pre>{@code
   * recording.next(0, event -> event instanceof Event.KeyWritten e && e.key().equals("goal"))
   * }</pre>
   */
  final class KeyWritten implements Event {
    private final long tick;
    private final String key;
    private final Optional<String> value;

    /** Takes the value of each accessor. */
    public KeyWritten(long tick, String key, Optional<String> value) {
      this.tick = tick;
      this.key = key;
      this.value = value;
    }

    @Override
    public long tick() {
      return tick;
    }

    /** {@return the key's name} */
    public String key() {
      return key;
    }

    /** {@return the value as text, unless the key was unset} */
    public Optional<String> value() {
      return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof KeyWritten that
          && tick == that.tick
          && key.equals(that.key)
          && value.equals(that.value);
    }

    @Override
    public int hashCode() {
      return Objects.hash(tick, key, value);
    }

    @Override
    public String toString() {
      return String.format("KeyWritten[tick=%s, key=%s, value=%s]", tick, key, value);
    }
  }

  /**
   * The event that something happened to the tree as a whole, such as a pause or a stop.
   *
   * <pre>{@code
   * recording.next(0, event -> event instanceof Event.TreeChanged e && !e.detail().isEmpty())
   * }</pre>
   */
  final class TreeChanged implements Event {
    private final long tick;
    private final Turn turn;
    private final String detail;

    /** Takes the value of each accessor. */
    public TreeChanged(long tick, Turn turn, String detail) {
      this.tick = tick;
      this.turn = turn;
      this.detail = detail;
    }

    @Override
    public long tick() {
      return tick;
    }

    /** {@return what happened} */
    public Turn turn() {
      return turn;
    }

    /** {@return why the tree was stopped, how late an overrun was, or nothing} */
    public String detail() {
      return detail;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof TreeChanged that
          && tick == that.tick
          && turn == that.turn
          && detail.equals(that.detail);
    }

    @Override
    public int hashCode() {
      return Objects.hash(tick, turn, detail);
    }

    @Override
    public String toString() {
      return String.format("TreeChanged[tick=%s, turn=%s, detail=%s]", tick, turn, detail);
    }
  }

  /**
   * What can happen to a tree as a whole. Each is explained at {@code TreeListener}.
   *
   * <pre>{@code
   * Predicate<Event.TreeChanged> isPause = event -> event.turn() == Event.Turn.PAUSED;
   * }</pre>
   */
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
