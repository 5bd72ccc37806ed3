package dev.espalier.debug;

import dev.espalier.Status;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of a recorded tree at the end of one tick: its nodes and its keys.
 *
 * <pre>{@code
 * Moment end = recording.at(recording.lastTick());
 * System.out.println("The root was " + end.nodes().get(0).status());
 * }</pre>
 */
public final class Moment {
  private final long tick;
  private final Duration time;
  private final List<NodeState> nodes;
  private final List<Entry> entries;
  private final boolean paused;
  private final Optional<String> stop;

  /** Takes the value of each accessor, and copies lists. */
  public Moment(
      long tick,
      Duration time,
      List<NodeState> nodes,
      List<Entry> entries,
      boolean paused,
      Optional<String> stop) {
    this.tick = tick;
    this.time = time;
    this.nodes = List.copyOf(nodes);
    this.entries = List.copyOf(entries);
    this.paused = paused;
    this.stop = stop;
  }

  /** {@return the tick's number} */
  public long tick() {
    return tick;
  }

  /** {@return the tree's time since it was built} */
  public Duration time() {
    return time;
  }

  /** {@return the nodes, by id} */
  public List<NodeState> nodes() {
    return nodes;
  }

  /** {@return the blackboard} */
  public List<Entry> entries() {
    return entries;
  }

  /** {@return whether the tree was paused} */
  public boolean paused() {
    return paused;
  }

  /**
   * Says why the tree was stopped, if it was: which node threw what, or the engine's own reason.
   * After {@code requestStop()} the text is empty.
   */
  public Optional<String> stop() {
    return stop;
  }

  /**
   * The state of one node at a recorded moment.
   *
   * <pre>{@code
   * Moment.NodeState top = recording.at(100).nodes().get(0);
   * System.out.println(top.last() + " since tick " + top.since());
   * }</pre>
   */
  public static final class NodeState {
    private final Status status;
    private final Mark last;
    private final long since;
    private final Optional<Failure> failure;
    private final Optional<String> awaited;

    /** Takes the value of each accessor. */
    public NodeState(
        Status status, Mark last, long since, Optional<Failure> failure, Optional<String> awaited) {
      this.status = status;
      this.last = last;
      this.since = since;
      this.failure = failure;
      this.awaited = awaited;
    }

    /** {@return its status} */
    public Status status() {
      return status;
    }

    /** {@return its latest change to anything but IDLE, or IDLE if it never ran} */
    public Mark last() {
      return last;
    }

    /** {@return the tick of that change} */
    public long since() {
      return since;
    }

    /** {@return its latest change to FAILURE} */
    public Optional<Failure> failure() {
      return failure;
    }

    /**
     * {@return what it waits for, such as "goTo to stop", if it is RUNNING but may not start yet}
     */
    public Optional<String> awaited() {
      return awaited;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof NodeState that
          && status == that.status
          && last == that.last
          && since == that.since
          && failure.equals(that.failure)
          && awaited.equals(that.awaited);
    }

    @Override
    public int hashCode() {
      return Objects.hash(status, last, since, failure, awaited);
    }

    @Override
    public String toString() {
      return String.format(
          "NodeState[status=%s, last=%s, since=%s, failure=%s, awaited=%s]",
          status, last, since, failure, awaited);
    }
  }

  /**
   * When a recorded node failed, and why.
   *
   * <pre>{@code
   * recording.at(100).nodes().get(0).failure().map(Moment.Failure::tick)
   * }</pre>
   */
  public static final class Failure {
    private final long tick;
    private final String cause;

    /** Takes the value of each accessor. */
    public Failure(long tick, String cause) {
      this.tick = tick;
      this.cause = cause;
    }

    /** {@return when it came} */
    public long tick() {
      return tick;
    }

    /** {@return the exception behind it, or nothing} */
    public String cause() {
      return cause;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Failure that && tick == that.tick && cause.equals(that.cause);
    }

    @Override
    public int hashCode() {
      return Objects.hash(tick, cause);
    }

    @Override
    public String toString() {
      return String.format("Failure[tick=%s, cause=%s]", tick, cause);
    }
  }

  /**
   * The value of one key at a recorded moment.
   *
   * <pre>{@code
   * for (Moment.Entry entry : recording.at(100).entries()) {
   *   System.out.println(entry.key() + " = " + entry.value().orElse("unset"));
   * }
   * }</pre>
   */
  public static final class Entry {
    private final String key;
    private final Optional<String> value;
    private final long written;

    /** Takes the value of each accessor. */
    public Entry(String key, Optional<String> value, long written) {
      this.key = key;
      this.value = value;
      this.written = written;
    }

    /** {@return the key's name, which local keys may share} */
    public String key() {
      return key;
    }

    /** {@return its value as text, if it is set} */
    public Optional<String> value() {
      return value;
    }

    /** {@return the tick of its latest write} */
    public long written() {
      return written;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Entry that
          && key.equals(that.key)
          && value.equals(that.value)
          && written == that.written;
    }

    @Override
    public int hashCode() {
      return Objects.hash(key, value, written);
    }

    @Override
    public String toString() {
      return String.format("Entry[key=%s, value=%s, written=%s]", key, value, written);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Moment that
        && tick == that.tick
        && time.equals(that.time)
        && nodes.equals(that.nodes)
        && entries.equals(that.entries)
        && paused == that.paused
        && stop.equals(that.stop);
  }

  @Override
  public int hashCode() {
    return Objects.hash(tick, time, nodes, entries, paused, stop);
  }

  @Override
  public String toString() {
    return String.format(
        "Moment[tick=%s, time=%s, nodes=%s, entries=%s, paused=%s, stop=%s]",
        tick, time, nodes, entries, paused, stop);
  }
}
