package dev.espalier;

import dev.espalier.internal.text.Captions;
import dev.espalier.internal.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Why a tree failed, or what it is waiting for, at the moment of {@link Tree#explain}. Its {@link
 * #toString} is meant for people.
 *
 * @param status the root's status
 * @param summary one sentence about the whole tree
 * @param reasons the nodes that decided, from left to right; after a failure, what it cut short
 */
public record Explanation(Status status, String summary, List<Reason> reasons) {
  private static final int MAX_LINES = 50;

  /** Copies the list. */
  public Explanation {
    reasons = List.copyOf(reasons);
  }

  /**
   * A node that decided: a leaf, or a parent such as a timeout that had a reason of its own. Or one
   * that was running when a failure cut its branch short.
   *
   * @param node the node, whose path leads to it from the root
   * @param status its status, which is IDLE only for a node that was cut short
   * @param ports its ports with their values, such as {@code speed=0.8}
   * @param note what else is known, or nothing
   * @param cause the exception behind its failure
   * @param timeSpent how long its latest run has taken, if {@code Statistics} listens
   */
  public record Reason(
      NodeInfo node,
      Status status,
      List<String> ports,
      String note,
      Optional<Throwable> cause,
      Optional<Duration> timeSpent) {
    /** Copies the list. */
    public Reason {
      ports = List.copyOf(ports);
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
      timeSpent.ifPresent(time -> line.append(preposition).append(Text.duration(time)));
      if (!note.isEmpty()) {
        line.append(": ").append(note);
      }
      cause.ifPresent(thrown -> line.append(": ").append(Text.cause(thrown)));
      return Text.printable(line.append("  (").append(node.place()).append(')').toString());
    }
  }

  /** {@return the summary, then one line for each of the first 50 reasons} */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(summary);
    reasons.stream().limit(MAX_LINES).forEach(reason -> text.append('\n').append(reason));
    if (reasons.size() > MAX_LINES) {
      text.append("\n... and ").append(reasons.size() - MAX_LINES).append(" more");
    }
    return text.toString();
  }
}
