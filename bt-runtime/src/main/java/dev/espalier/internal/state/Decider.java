package dev.espalier.internal.state;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;

/**
 * Remembers which child's failure is behind its parent's, for a parent whose children's statuses do
 * not show it. It has a slot only below a node that asks for causes.
 */
public record Decider(int slot) {
  /** In place of a child's index. */
  public static final int NOBODY = -1;

  public static final Decider UNASKED = new Decider(-1);

  public static Decider of(Site parent, Schema schema) {
    for (Site above = parent.parent; above != null; above = above.parent) {
      if (above.plan.has(Trait.ASKS_FOR_CAUSE)) {
        return new Decider(schema.newDecider(parent));
      }
    }
    return UNASKED;
  }

  public void note(State state, int child) {
    if (slot >= 0) {
      state.numbers[slot] = child;
    }
  }
}
