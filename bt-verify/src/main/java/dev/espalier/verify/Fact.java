package dev.espalier.verify;

import dev.espalier.Node;
import dev.espalier.verify.Watch.Event;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that is true or false of the robot, such as "the arm is up", and that an {@link
 * Explorer} works out from what the tree has done. It is immutable.
 *
 * <pre>{@code
 * Fact armUp =
 *     Fact.named("arm up")
 *         .fromStartOf(ArmNodes.RaiseNode.class)
 *         .untilSuccessOf(ArmNodes.StowNode.class);
 * }</pre>
 *
 * <p>It changes at once, in the middle of a tick. If one event both begins and ends it, the rule
 * that was given last counts.
 */
public final class Fact {
  /** After this event the fact has this value. */
  record Rule(Event event, boolean value) {}

  final boolean holdsAtFirst;
  final List<Rule> rules;
  private final String name;

  private Fact(String name, boolean holdsAtFirst, List<Rule> rules) {
    this.name = name;
    this.holdsAtFirst = holdsAtFirst;
    this.rules = rules;
  }

  /** {@return a fact that does not hold at first, and that nothing changes yet} */
  public static Fact named(String name) {
    return new Fact(Objects.requireNonNull(name, "the fact's name is null"), false, List.of());
  }

  /** {@return this fact, which holds before the first tick} */
  public Fact holdingAtFirst() {
    return new Fact(name, true, rules);
  }

  /** {@return this fact, which will also begin to hold when a node of this class starts} */
  public Fact fromStartOf(Class<? extends Node> node) {
    return with(Event.Type.STARTED, Selector.of(node), true);
  }

  /**
   * {@return this fact, which will also begin to hold when a node with this name or path starts}
   */
  public Fact fromStartOf(String node) {
    return with(Event.Type.STARTED, Selector.of(node), true);
  }

  /** {@return this fact, which will also begin to hold when a node of this class succeeds} */
  public Fact fromSuccessOf(Class<? extends Node> node) {
    return with(Event.Type.SUCCEEDED, Selector.of(node), true);
  }

  /**
   * {@return this fact, which will also begin to hold when a node with this name or path succeeds}
   */
  public Fact fromSuccessOf(String node) {
    return with(Event.Type.SUCCEEDED, Selector.of(node), true);
  }

  /** {@return this fact, which will also begin to hold when a node of this class fails} */
  public Fact fromFailureOf(Class<? extends Node> node) {
    return with(Event.Type.FAILED, Selector.of(node), true);
  }

  /** {@return this fact, which will also begin to hold when a node with this name or path fails} */
  public Fact fromFailureOf(String node) {
    return with(Event.Type.FAILED, Selector.of(node), true);
  }

  /** {@return this fact, which will also begin to hold when a node of this class is halted} */
  public Fact fromHaltOf(Class<? extends Node> node) {
    return with(Event.Type.HALTED, Selector.of(node), true);
  }

  /**
   * {@return this fact, which will also begin to hold when a node with this name or path is halted}
   */
  public Fact fromHaltOf(String node) {
    return with(Event.Type.HALTED, Selector.of(node), true);
  }

  /** {@return this fact, which will also cease to hold when a node of this class starts} */
  public Fact untilStartOf(Class<? extends Node> node) {
    return with(Event.Type.STARTED, Selector.of(node), false);
  }

  /**
   * {@return this fact, which will also cease to hold when a node with this name or path starts}
   */
  public Fact untilStartOf(String node) {
    return with(Event.Type.STARTED, Selector.of(node), false);
  }

  /** {@return this fact, which will also cease to hold when a node of this class succeeds} */
  public Fact untilSuccessOf(Class<? extends Node> node) {
    return with(Event.Type.SUCCEEDED, Selector.of(node), false);
  }

  /**
   * {@return this fact, which will also cease to hold when a node with this name or path succeeds}
   */
  public Fact untilSuccessOf(String node) {
    return with(Event.Type.SUCCEEDED, Selector.of(node), false);
  }

  /** {@return this fact, which will also cease to hold when a node of this class fails} */
  public Fact untilFailureOf(Class<? extends Node> node) {
    return with(Event.Type.FAILED, Selector.of(node), false);
  }

  /** {@return this fact, which will also cease to hold when a node with this name or path fails} */
  public Fact untilFailureOf(String node) {
    return with(Event.Type.FAILED, Selector.of(node), false);
  }

  /** {@return this fact, which will also cease to hold when a node of this class is halted} */
  public Fact untilHaltOf(Class<? extends Node> node) {
    return with(Event.Type.HALTED, Selector.of(node), false);
  }

  /**
   * {@return this fact, which will also cease to hold when a node with this name or path is halted}
   */
  public Fact untilHaltOf(String node) {
    return with(Event.Type.HALTED, Selector.of(node), false);
  }

  private Fact with(Event.Type type, Selector nodes, boolean value) {
    return new Fact(
        name,
        holdsAtFirst,
        Stream.concat(rules.stream(), Stream.of(new Rule(new Event(type, nodes), value))).toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fact fact
        && name.equals(fact.name)
        && holdsAtFirst == fact.holdsAtFirst
        && rules.equals(fact.rules);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** {@return the name} */
  @Override
  public String toString() {
    return name;
  }
}
