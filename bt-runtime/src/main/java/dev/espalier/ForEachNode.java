package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.ForEach;

/**
 * A loop over a list, as {@link Nodes#forEach(Input, Key, Node) forEach} makes it.
 *
 * <pre>{@code
 * ForEachNode tour = forEach(ROUTE, GOAL, drive.moveTo(GOAL));
 * }</pre>
 */
public final class ForEachNode extends Node {
  ForEachNode(Plan plan) {
    super(plan);
  }

  /**
   * Makes this loop keep its place when it is halted. It then goes on with the item it was at, in
   * the list it had.
   *
   * <pre>{@code
   * forEach(ROUTE, GOAL, drive.moveTo(GOAL)).resuming()
   * }</pre>
   */
  public Node resuming() {
    return new Node(ForEach.resuming(plan));
  }
}
