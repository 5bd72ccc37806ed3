package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.nodes.LatchUntil;
import dev.espalier.internal.nodes.Rising;
import dev.espalier.spi.Binding;
import java.util.function.BooleanSupplier;

/** A node that answers SUCCESS or FAILURE at once. Guards accept only this. */
public class ConditionNode extends Node {
  ConditionNode(Plan plan) {
    super(plan);
  }

  /** Makes the node of an annotated method, for its generated class. */
  protected ConditionNode(Binding binding) {
    super(binding);
  }

  /** {@return a condition that holds if both do; the other is asked only if this one holds} */
  public final ConditionNode and(ConditionNode other) {
    return join(Chain.AND, other);
  }

  /** {@return the same as {@link #and(ConditionNode)}, for a lambda or a WPILib trigger} */
  public final ConditionNode and(BooleanSupplier other) {
    return and(Nodes.condition(other));
  }

  /**
   * {@return a condition that holds if either does; the other is asked only if this one does not}
   */
  public final ConditionNode or(ConditionNode other) {
    return join(Chain.OR, other);
  }

  /** {@return the same as {@link #or(ConditionNode)}, for a lambda or a WPILib trigger} */
  public final ConditionNode or(BooleanSupplier other) {
    return or(Nodes.condition(other));
  }

  /**
   * Holds from when this condition does until the other does, as in "low battery until full". It
   * stays latched over halts and new runs; {@link Tree#reset} releases it.
   */
  public final ConditionNode latchUntil(ConditionNode release) {
    return join(LatchUntil.KIND, release);
  }

  /**
   * Holds when this condition does, and did not when it was last asked here; so never at the first
   * asking. It remembers over halts and new runs, until {@link Tree#reset}. It sees nothing of what
   * happens while the tree does not ask it.
   *
   * <pre>{@code
   * sequence(waitUntil(button.isPressed().rising()), lamp.toggle()).repeatForever()
   * }</pre>
   */
  public final ConditionNode rising() {
    return new ConditionNode(Rising.KIND.draft(plans(this)).build());
  }

  @Override
  public final ConditionNode invert() {
    return new ConditionNode(super.invert().plan);
  }

  @Override
  public final ConditionNode named(String name) {
    return new ConditionNode(plan.named(name));
  }

  private ConditionNode join(BuiltIn kind, ConditionNode other) {
    return new ConditionNode(kind.draft(plans(this, other)).build());
  }
}
