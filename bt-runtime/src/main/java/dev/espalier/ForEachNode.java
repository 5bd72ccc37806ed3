package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.ForEach;

/** A loop over a list. */
public final class ForEachNode extends Node {
  ForEachNode(Plan plan) {
    super(plan);
  }

  /** {@return a loop that, after a halt, goes on with the item it was at, in the list it had} */
  public Node resuming() {
    return new Node(ForEach.resuming(plan));
  }
}
