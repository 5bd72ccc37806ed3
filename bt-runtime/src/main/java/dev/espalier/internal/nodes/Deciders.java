package dev.espalier.internal.nodes;

import dev.espalier.debug.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Follows statuses down to the nodes that decided them. {@code explain()} does so in a tree and the
 * viewer in a recording, so both blame the same nodes.
 *
 * @param <N> how the subclass refers to a node
 */
public abstract class Deciders<N> {
  protected Deciders() {}

  protected abstract List<N> children(N node);

  /** Gives how a node stands, given that {@code top}, itself or its parent, took part. */
  protected abstract Mark mark(N node, N top);

  protected abstract boolean isDecorator(N node);

  /** Tells whether a parent only gives its child's result another name, as {@code invert} does. */
  protected abstract boolean restates(N node);

  /** Tells whether a node is held back by a stop or a clean-up, which then is the whole reason. */
  protected abstract boolean waits(N node);

  /** Lists the nodes that decided the status of {@code top}, and those that they cut short. */
  public final List<N> below(N top) {
    List<N> found = new ArrayList<>();
    List<N> open = new ArrayList<>();
    open.add(top);
    while (!open.isEmpty()) {
      N node = open.remove(open.size() - 1);
      if (waits(node)) {
        found.add(node);
        continue;
      }
      Mark mark = mark(node, node);
      List<N> same = new ArrayList<>();
      List<N> decided = new ArrayList<>();
      List<N> halted = new ArrayList<>();
      for (N child : children(node)) {
        Mark childMark = mark(child, node);
        if (childMark == mark) {
          same.add(child);
        } else if (isDecided(childMark)) {
          decided.add(child);
        } else if (childMark == Mark.HALTED) {
          halted.add(child);
        }
      }
      List<N> next = same;
      if (isDecorator(node) && next.size() > 1) {
        // A guard's condition only let the body through.
        next.remove(0);
      } else if (next.isEmpty()) {
        // No child passed this status up, so it is the node's own, or it turned a child's into it.
        next = decided;
        if (next.isEmpty() || !isDecided(mark) || !restates(node)) {
          found.add(node);
        }
      }
      if (mark == Mark.FAILURE) {
        next.addAll(halted);
      }
      Collections.reverse(next);
      open.addAll(next);
    }
    return found;
  }

  private static boolean isDecided(Mark mark) {
    return mark == Mark.SUCCESS || mark == Mark.FAILURE;
  }
}
