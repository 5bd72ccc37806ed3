package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.Utility;

/**
 * A node that runs the option with the best score, as {@link Nodes#utility(Option, Option...)
 * utility} makes it. Its margin can still be set.
 *
 * <pre>{@code
 * utility(option(NEED, battery.charge()), option(0.3, drive.explore())).margin(0.25)
 * }</pre>
 */
public final class UtilityNode extends Node {
  UtilityNode(Plan plan) {
    super(plan);
  }

  /**
   * Sets how far another option's score must be above the running one's before it takes over. It
   * must be ahead by more than this margin. It is 0.1 by default, which suits scores from 0 to 1.
   *
   * <pre>{@code
   * utility(option(NEED, battery.charge()), option(0.3, drive.explore())).margin(0.25)
   * }</pre>
   *
   * @throws IllegalArgumentException if the margin is negative or not finite
   */
  public Node margin(double margin) {
    return margin(Input.of(margin));
  }

  /**
   * Lets an input say how far another option's score must be above the running one's before it
   * takes over. It must be ahead by more than this margin, which is read on every tick.
   *
   * <pre>{@code
   * utility(option(NEED, battery.charge()), option(0.3, drive.explore()))
   *     .margin(MODE.map(mode -> mode == Mode.CHARGE ? 0.5 : 0.1))
   * }</pre>
   */
  public Node margin(Input<Double> margin) {
    return new Node(Utility.withMargin(Node.planOf(this), margin.source));
  }
}
