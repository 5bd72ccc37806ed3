package dev.espalier;

import dev.espalier.internal.text.Captions;
import dev.espalier.internal.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Why a tree failed, or what it is waiting for, at the moment of {@link Tree#explain}. Its {@link
 * #toString} is meant for people.
 *
 * <pre>{@code
 * if (tree.tick() == FAILURE) {
 *   System.out.println(tree.explain());
 * }
 * }</pre>
 */
public final class Explanation {

  private static final int MAX_LINES = 50;

  private final Status status;
  private final String summary;
  private final List<Reason> reasons;

  /** Takes the value of each accessor, and copies lists. */
  public Explanation(Status status, String summary, List<Reason> reasons) {
    this.status = status;
    this.summary = summary;
    this.reasons = List.copyOf(reasons);
  }

  /** {@return the root's status} */
  public Status status() {
    return status;
  }

  /** {@return one sentence about the whole tree} */
  public String summary() {
    return summary;
  }

  /** {@return the nodes that decided, from left to right; after a failure, what it cut short} */
  public List<Reason> reasons() {
    return reasons;
  }

  /**
   * One node that an explanation names. It is a node that decided: a leaf, or a parent such as a
   * timeout that had a reason of its own. Or it was running when a failure cut its branch short.
   *
   * <pre>{@code
   * for (Explanation.Reason reason : tree.explain().reasons()) {
   *   System.out.println(reason.node().path() + " is " + reason.status());
   * }
   * }</pre>
   */
  public static final class Reason {
    private final NodeInfo node;
    private final Status status;
    private final List<String> ports;
    private final String note;
    private final Optional<Throwable> cause;
    private final Optional<Duration> timeSpent;

    /** Takes the value of each accessor, and copies lists. */
    public Reason(
        NodeInfo node,
        Status status,
        List<String> ports,
        String note,
        Optional<Throwable> cause,
        Optional<Duration> timeSpent) {
      this.node = node;
      this.status = status;
      this.ports = List.copyOf(ports);
      this.note = note;
      this.cause = cause;
      this.timeSpent = timeSpent;
    }

    /** {@return the node, whose path leads to it from the root} */
    public NodeInfo node() {
      return node;
    }

    /** {@return its status, which is IDLE only for a node that was cut short} */
    public Status status() {
      return status;
    }

    /** {@return its ports with their values, such as {@code speed=0.8}} */
    public List<String> ports() {
      return ports;
    }

    /** {@return what else is known, or nothing} */
    public String note() {
      return note;
    }

    /** {@return the exception behind its failure} */
    public Optional<Throwable> cause() {
      return cause;
    }

    /** {@return how long its latest run has taken, if {@code Statistics} listens} */
    public Optional<Duration> timeSpent() {
      return timeSpent;
    }

    @Override
    public String toString() {
      boolean halted = status == Status.IDLE;
      StringBuilder line =
          new StringBuilder().append(halted ? '!' : Captions.symbol(status)).append(' ');
      line.append(node.path());
      if (!ports.isEmpty()) {
        line.append('(').append(String.join(", ", ports)).append(')');
      }
      line.append("  ").append(halted ? "HALTED" : status);
      String preposition = status == Status.RUNNING ? " for " : " after ";
      if (timeSpent.isPresent()) {
        line.append(preposition).append(Text.duration(timeSpent.get()));
      }
      if (!note.isEmpty()) {
        line.append(": ").append(note);
      }
      if (cause.isPresent()) {
        line.append(": ").append(Text.cause(cause.get()));
      }
      return Text.printable(line.append("  (").append(node.place()).append(')').toString());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Reason that
          && node.equals(that.node)
          && status == that.status
          && ports.equals(that.ports)
          && note.equals(that.note)
          && cause.equals(that.cause)
          && timeSpent.equals(that.timeSpent);
    }

    @Override
    public int hashCode() {
      return Objects.hash(node, status, ports, note, cause, timeSpent);
    }
  }

  /** {@return the summary, then one line for each of the first 50 reasons} */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(summary);
    for (int i = 0; i < Math.min(reasons.size(), MAX_LINES); i++) {
      text.append('\n').append(reasons.get(i));
    }
    if (reasons.size() > MAX_LINES) {
      text.append("\n... and ").append(reasons.size() - MAX_LINES).append(" more");
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Explanation that
        && status == that.status
        && summary.equals(that.summary)
        && reasons.equals(that.reasons);
  }

  @Override
  public int hashCode() {
    return Objects.hash(status, summary, reasons);
  }
}
