package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.SwitchOn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Chooses a child by a value, anew on every tick. When the choice changes, the old child is halted
 * before the new one starts. With no matching case and no {@link #otherwise}, it fails.
 *
 * @param <T> the type of the value
 */
public final class SwitchNode<T> extends Node {
  private final Input<T> value;
  private final List<Object> cases;

  /**
   * A switch that still needs its first case.
   *
   * @param <T> the type of the value
   */
  public static final class NeedsCase<T> {
    private final Input<T> value;

    NeedsCase(Input<T> value) {
      this.value = value;
    }

    /** {@return a switch that ticks the child while the value equals the label} */
    public SwitchNode<T> when(T label, Node child) {
      return new SwitchNode<>(value, List.of(label), List.of(planOf(child)));
    }
  }

  private SwitchNode(Input<T> value, List<Object> cases, List<Plan> children) {
    super(SwitchOn.plan(value.source, cases, children));
    this.value = value;
    this.cases = cases;
  }

  /** {@return this switch with one more case} */
  public SwitchNode<T> when(T label, Node child) {
    if (cases.contains(label)) {
      throw new IllegalArgumentException("this switch already has a case for " + label);
    }
    return new SwitchNode<>(value, plus(cases, label), childrenWith(child));
  }

  /** {@return this switch with a child for all other values} */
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
