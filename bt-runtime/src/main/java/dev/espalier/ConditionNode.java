package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.nodes.LatchUntil;
import dev.espalier.internal.nodes.Rising;
import dev.espalier.spi.Binding;
import java.util.function.BooleanSupplier;

/**
 * A node that answers a yes-or-no question at once: SUCCESS for true, FAILURE for false. It is
 * never RUNNING. Guards, such as {@link Node#until(ConditionNode) until} and {@link
 * Node#onlyWhile(ConditionNode) onlyWhile}, accept no other node.
 *
 * <pre>{@code
 * ConditionNode ready = arm.isHolding().and(battery.isLow().invert());
 * Node deliver = drive.moveTo(TABLE).onlyWhile(ready);
 * }</pre>
 */
public class ConditionNode extends Node {
  ConditionNode(Plan plan) {
    super(plan);
  }

  /** Makes the node of an annotated method, for its generated class. */
  protected ConditionNode(Binding binding) {
    super(binding);
  }

  /**
   * Makes a condition that is true if both this one and the other are. The other is asked only if
   * this one is true.
   *
   * <pre>{@code
   * camera.seesCup().and(battery.isFull())
   * }</pre>
   */
  public final ConditionNode and(ConditionNode other) {
    return join(Chain.AND, other);
  }

  /**
   * Makes a condition that is true if both this one and a lambda or a WPILib trigger are. The other
   * is asked only if this one is true.
   *
   * <pre>{@code
   * camera.seesCup().and(() -> sensor.distance() < 0.5)
   * }</pre>
   */
  public final ConditionNode and(BooleanSupplier other) {
    return and(Nodes.condition(other));
  }

  /**
   * Makes a condition that is true if this one or the other is. The other is asked only if this one
   * is false.
   *
   * <pre>{@code
   * battery.isLow().or(button.isPressed())
   * }</pre>
   */
  public final ConditionNode or(ConditionNode other) {
    return join(Chain.OR, other);
  }

  /**
   * Makes a condition that is true if this one is, or a lambda or a WPILib trigger is. The other is
   * asked only if this one is false.
   *
   * <pre>{@code
   * button.isPressed().or(sensor::isTouching)
   * }</pre>
   */
  public final ConditionNode or(BooleanSupplier other) {
    return or(Nodes.condition(other));
  }

  /**
   * Makes a condition that turns true when this one does, and stays true until the other one is
   * true. It stays latched over halts and new runs; {@link Tree#reset} releases it.
   *
   * <pre>{@code
   * battery.isLow().latchUntil(battery.isFull()) // true for the whole of the charging
   * }</pre>
   */
  public final ConditionNode latchUntil(ConditionNode release) {
    return join(LatchUntil.KIND, release);
  }

  /**
   * Makes a condition that is true only at the moment when this one turns from false to true. That
   * is when this one is true, and was false when it was last asked here; so never at the first
   * asking.
   *
   * <pre>{@code
   * sequence(waitUntil(button.isPressed().rising()), lamp.toggle()).repeatForever()
   * }</pre>
   *
   * <p>It remembers over halts and new runs, until {@link Tree#reset}. It sees nothing of what
   * happens while the tree does not ask it.
   */
  public final ConditionNode rising() {
    return new ConditionNode(Rising.KIND.draft(plans(this)).build());
  }

  /**
   * Makes the opposite condition, which is true when this one is false.
   *
   * <pre>{@code
   * drive.explore().onlyWhile(battery.isLow().invert())
   * }</pre>
   */
  @Override
  public final ConditionNode invert() {
    return new ConditionNode(super.invert().plan);
  }

  /**
   * Gives this condition another name in paths, logs and pictures. No node is added.
   *
   * <pre>{@code
   * battery.isLow().or(button.isPressed()).named("mustGoHome")
   * }</pre>
   */
  @Override
  public final ConditionNode named(String name) {
    return new ConditionNode(plan.named(name));
  }

  private ConditionNode join(BuiltIn kind, ConditionNode other) {
    return new ConditionNode(kind.draft(plans(this, other)).build());
  }
}
