package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.SwitchOn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A node that chooses a child by a value, anew on every tick. When the choice changes, the old
 * child is halted before the new one starts. With no matching case and no {@link #otherwise}, it
 * fails.
 *
 * <pre>{@code
 * switchOn(MODE)
 *     .when(Mode.FETCH, arm.pick(CUP))
 *     .when(Mode.CHARGE, battery.charge())
 *     .otherwise(arm.stow())
 * }</pre>
 *
 * @param <T> the type of the value
 */
public final class SwitchNode<T> extends Node {
  private final Input<T> value;
  private final List<Object> cases;

  /**
   * A switch that has no case yet, and becomes a node once you call {@link #when}.
   *
   * <pre>{@code
   * Node choice = switchOn(MODE).when(Mode.FETCH, arm.pick(CUP));
   * }</pre>
   *
   * @param <T> the type of the value
   */
  public static final class NeedsCase<T> {
    private final Input<T> value;

    NeedsCase(Input<T> value) {
      this.value = value;
    }

    /**
     * Adds the first case: a child that runs while the value equals the label.
     *
     * <pre>{@code
     * switchOn(MODE).when(Mode.FETCH, arm.pick(CUP))
     * }</pre>
     */
    public SwitchNode<T> when(T label, Node child) {
      return new SwitchNode<>(value, List.of(label), List.of(planOf(child)));
    }
  }

  private SwitchNode(Input<T> value, List<Object> cases, List<Plan> children) {
    super(SwitchOn.plan(value.source, cases, children));
    this.value = value;
    this.cases = cases;
  }

  /**
   * Adds one more case: a child that runs while the value equals the label.
   *
   * <pre>{@code
   * switchOn(MODE).when(Mode.FETCH, arm.pick(CUP)).when(Mode.CHARGE, battery.charge())
   * }</pre>
   */
  public SwitchNode<T> when(T label, Node child) {
    if (cases.contains(label)) {
      throw new IllegalArgumentException("this switch already has a case for " + label);
    }
    return new SwitchNode<>(value, plus(cases, label), childrenWith(child));
  }

  /**
   * Adds the child that runs when no case matches the value.
   *
   * <pre>{@code
   * switchOn(MODE).when(Mode.FETCH, arm.pick(CUP)).otherwise(arm.stow())
   * }</pre>
   */
  public Node otherwise(Node child) {
    return new Node(SwitchOn.plan(value.source, cases, childrenWith(child)));
  }

  private List<Plan> childrenWith(Node child) {
    return plus(plan.children(), planOf(child));
  }

  private static <E> List<E> plus(List<E> list, E last) {
    List<E> longer = new ArrayList<>(list);
    longer.add(last);
    return Collections.unmodifiableList(longer);
  }
}
