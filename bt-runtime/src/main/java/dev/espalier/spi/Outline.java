package dev.espalier.spi;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.PortUse;
import dev.espalier.engine.Source;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a node was put together, for {@code bt-xml} to write it down. It is not API, and may change
 * in any release.
 *
 * @hidden
 */
public final class Outline {
  /**
   * A wired port. It has neither a key nor a constant if it is fed by code, such as {@code
   * Input.from}, {@code map} or {@code orElse}.
   *
   * @param name the port's name
   * @param key the key that it is wired straight to
   * @param constant its fixed value
   */
  public record Wire(String name, @Nullable Key<?> key, @Nullable Object constant) {}

  private final Plan plan;

  private Outline(Plan plan) {
    this.plan = plan;
  }

  /** {@return the outline of a node} */
  public static Outline of(Node node) {
    return new Outline(Plan.of(node));
  }

  /** {@return the method that made the node, or a custom node's own word} */
  public String kind() {
    return plan.kind();
  }

  /** {@return what traces call the node} */
  public String name() {
    return plan.name();
  }

  /** {@return where the node was built, as {@code file:line}} */
  public String place() {
    return plan.origin().text();
  }

  /** {@return the number of nodes from here down, this one included} */
  public int size() {
    return plan.size();
  }

  /** {@return whether the node is one of the DSL's own} */
  public boolean isBuiltIn() {
    return !plan.has(Trait.CUSTOM) && !plan.has(Trait.GENERATED);
  }

  /** {@return whether the node is a {@link CustomNode}} */
  public boolean isCustom() {
    return plan.has(Trait.CUSTOM);
  }

  /** {@return whether the node calls the same method on the same object as this binding} */
  public boolean isMadeBy(Binding binding) {
    if (!(plan.detail() instanceof Binding own) || !own.type().equals(binding.type())) {
      return false;
    }
    Target<?> mine = own.target();
    Target<?> other = binding.target();
    if (mine.source instanceof Source.Constant<?> a
        && other.source instanceof Source.Constant<?> b) {
      return (!mine.bound && !other.bound) || isSame(a.value(), b.value());
    }
    return mine.source.equals(other.source);
  }

  /** {@return whether the node runs the very code that this one does, under whatever name} */
  public boolean hasCodeOf(Node other) {
    return isSame(plan.logic(), Plan.of(other).logic());
  }

  /** {@return the key that a generated node takes its object from, if it does} */
  public Optional<Key<?>> objectKey() {
    return plan.detail() instanceof Binding own && own.target().source instanceof KeySpec<?> key
        ? Optional.of(new Bridge.SpecialKey<>(key))
        : Optional.empty();
  }

  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  private static boolean isSame(Object a, Object b) {
    return a == b;
  }

  /** {@return the children; a guard's condition is the first} */
  public List<Outline> children() {
    return plan.children().stream().map(Outline::new).toList();
  }

  /** {@return the ports that have a value, defaults included} */
  public List<Wire> wires() {
    return plan.ports().stream()
        .filter(port -> !port.name().equals(PortUse.TARGET))
        .map(
            port ->
                new Wire(
                    port.name(),
                    port.source() instanceof KeySpec<?> key ? new Bridge.SpecialKey<>(key) : null,
                    port.source() instanceof Source.Constant<?> fixed ? fixed.value() : null))
        .toList();
  }
}
