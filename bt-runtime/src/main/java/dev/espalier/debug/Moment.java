package dev.espalier.debug;

import dev.espalier.Status;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A recorded tree as it stood at the end of a tick.
 *
 * @param tick the tick's number
 * @param time the tree's time since it was built
 * @param nodes the nodes, by id
 * @param entries the blackboard
 * @param paused whether the tree was paused
 * @param stop if the tree was stopped, the exception that did it, or nothing after a request
 */
public record Moment(
    long tick,
    Duration time,
    List<NodeState> nodes,
    List<Entry> entries,
    boolean paused,
    Optional<String> stop) {
  /** Copies the lists. */
  public Moment {
    nodes = List.copyOf(nodes);
    entries = List.copyOf(entries);
  }

  /**
   * One node.
   *
   * @param status its status
   * @param last its latest change to anything but IDLE, or IDLE if it never ran
   * @param since the tick of that change
   * @param failure its latest change to FAILURE
   * @param awaited what it waits for, such as "goTo to stop", if it is RUNNING but may not start
   *     yet
   */
  public record NodeState(
      Status status, Mark last, long since, Optional<Failure> failure, Optional<String> awaited) {}

  /**
   * A node's change to FAILURE.
   *
   * @param tick when it came
   * @param cause the exception behind it, or nothing
   */
  public record Failure(long tick, String cause) {}

  /**
   * One key of the blackboard.
   *
   * @param key the key's name, which local keys may share
   * @param value its value as text, if it is set
   * @param written the tick of its latest write
   */
  public record Entry(String key, Optional<String> value, long written) {}
}
