package dev.espalier;

import dev.espalier.engine.Chain;
import dev.espalier.engine.Plan;
import dev.espalier.nodes.Latch;
import java.util.List;

/** A node that answers SUCCESS or FAILURE at once. Guards accept only this. */
public class ConditionNode extends Node {
  /**
   * Is for the runtime's own use.
   *
   * @hidden
   */
  protected ConditionNode(Plan plan) {
    super(plan);
  }

  /** {@return a condition that holds if both do; the other is asked only if this one holds} */
  public final ConditionNode and(ConditionNode other) {
    return join(Chain.Rule.SEQUENCE, "and", other);
  }

  /**
   * {@return a condition that holds if either does; the other is asked only if this one does not}
   */
  public final ConditionNode or(ConditionNode other) {
    return join(Chain.Rule.FALLBACK, "or", other);
  }

  /**
   * Holds from when this condition does until the other does, as in "low battery until full". It
   * stays latched over halts and new runs; {@link Tree#reset} releases it.
   */
  public final ConditionNode latchUntil(ConditionNode release) {
    return new ConditionNode(Latch.plan(Plan.of(this), Plan.of(release)));
  }

  @Override
  public final ConditionNode invert() {
    return new ConditionNode(Plan.of(super.invert()));
  }

  @Override
  public final ConditionNode named(String name) {
    return new ConditionNode(Plan.of(super.named(name)));
  }

  private ConditionNode join(Chain.Rule rule, String kind, ConditionNode other) {
    return new ConditionNode(rule.plan(kind, List.of(Plan.of(this), Plan.of(other))));
  }
}
