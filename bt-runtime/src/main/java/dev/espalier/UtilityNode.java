package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.Utility;

/**
 * A {@link Nodes#utility(Option, Option...) utility}, whose margin can still be set.
 *
 * <pre>{@code
 * utility(option(HUNGER, guard.eat()), option(FEAR, guard.flee())).margin(0.25)
 * }</pre>
 */
public final class UtilityNode extends Node {
  UtilityNode(Plan plan) {
    super(plan);
  }

  /**
   * Lets an option take over only if its score is more than this above the running one's. It is 0.1
   * by default, which suits scores from 0 to 1.
   *
   * @throws IllegalArgumentException if the margin is negative or not finite
   */
  public Node margin(double margin) {
    return margin(Input.of(margin));
  }

  /** {@return the same as {@link #margin(double)}, with a margin that is read on every tick} */
  public Node margin(Input<Double> margin) {
    return new Node(Utility.withMargin(Node.planOf(this), margin.source));
  }
}
