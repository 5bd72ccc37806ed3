package dev.espalier.verify;

import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.model.Site;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Proves that something can never happen in a tree, or shows how it can, by trying every answer
 * that the tree's leaves could give. No leaf, hook or supplier is called, so unbound nodes will do.
 *
 * <pre>{@code
 * Fact armUp = Fact.named("arm up").fromStartOf("raise").untilSuccessOf("stow");
 * Verdict verdict =
 *     Explorer.of(root)
 *         .never("drives with the arm up", now -> now.isRunning("moveTo") && now.holds(armUp))
 *         .explore();
 * }</pre>
 *
 * <p>A node is named by its generated class, by its name or by its path. A class or a name stands
 * for every node that has it.
 */
public final class Explorer {
  private static final int USUAL_LIMIT = 2_000_000;

  private final Function<Key<?>[], TreeDefinition> definition;
  private final List<Query.Claim> claims = new ArrayList<>();
  private final Map<Selector, Fact> ties = new LinkedHashMap<>();
  private final Map<Selector, Set<Status>> answers = new LinkedHashMap<>();
  private final List<Query.Given<?>> given = new ArrayList<>();
  private final List<Key<?>> external = new ArrayList<>();
  private boolean once;
  private int limit = USUAL_LIMIT;

  private Explorer(Function<Key<?>[], TreeDefinition> definition) {
    this.definition = definition;
  }

  /** {@return an explorer of this tree, whose wiring is checked as it is explored} */
  public static Explorer of(Node root) {
    Objects.requireNonNull(root, "the root is null");
    return new Explorer(supplied -> TreeDefinition.of(root, supplied));
  }

  /** {@return an explorer of this tree; the keys that it takes from outside may hold anything} */
  public static Explorer of(TreeDefinition definition) {
    Objects.requireNonNull(definition, "the definition is null");
    return new Explorer(supplied -> definition);
  }

  /**
   * Claims that something is not so at the end of any tick.
   *
   * @param what what it would mean, such as "drives with the arm out"
   * @param happens says whether it is so; it must depend only on what it asks of the {@link Now}
   */
  public Explorer never(String what, Predicate<Now> happens) {
    claims.add(
        new Query.Claim(
            Objects.requireNonNull(what, "the claim's name is null"),
            Objects.requireNonNull(happens, "the claim is null")));
    return this;
  }

  /** Has the conditions of this class hold exactly while the fact does. */
  public Explorer tie(Class<? extends ConditionNode> condition, Fact fact) {
    ties.put(Selector.of(condition), Objects.requireNonNull(fact, "the fact is null"));
    return this;
  }

  /** Has the conditions with this name or path hold exactly while the fact does. */
  public Explorer tie(String condition, Fact fact) {
    ties.put(Selector.of(condition), Objects.requireNonNull(fact, "the fact is null"));
    return this;
  }

  /**
   * Says which statuses the leaves of this class can give. It is also how SKIPPED is tried.
   *
   * <pre>{@code
   * explorer.answers(ArmNodes.StowNode.class, RUNNING, SUCCESS) // stowing never fails
   * }</pre>
   */
  public Explorer answers(Class<? extends Node> leaf, Status first, Status... others) {
    answers.put(Selector.of(leaf), EnumSet.of(first, others));
    return this;
  }

  /** Says which statuses the leaves with this name or path can give. */
  public Explorer answers(String leaf, Status first, Status... others) {
    answers.put(Selector.of(leaf), EnumSet.of(first, others));
    return this;
  }

  /** Gives a key its first value, and promises that nothing outside the tree changes it. */
  public <T> Explorer set(Key<T> key, T value) {
    given.add(new Query.Given<>(key, Objects.requireNonNull(value, "the value is null")));
    return this;
  }

  /** Says that any value may be set or posted to the key, at any time. */
  public Explorer external(Key<?> key) {
    external.add(Objects.requireNonNull(key, "the key is null"));
    return this;
  }

  /**
   * Stops where the tree finishes, as {@link dev.espalier.Tree#run} does. Without this, a tree that
   * has finished is ticked on, as in a robot's or a game's own loop.
   */
  public Explorer once() {
    once = true;
    return this;
  }

  /** Gives up, undecided, after this many states and not 2,000,000. Each takes about 200 bytes. */
  public Explorer limit(int states) {
    if (states < 1) {
      throw new IllegalArgumentException("the limit must be at least 1 state, not " + states);
    }
    limit = states;
    return this;
  }

  /**
   * Explores the tree.
   *
   * @throws dev.espalier.WiringException if the tree is miswired
   * @throws IllegalArgumentException if a name or a path is no node's, or if a leaf is given an
   *     answer that its shape rules out
   */
  public Verdict explore() {
    Query query = query();
    Knowledge knowledge = new Knowledge(query);
    Watch watch = new Watch(query);
    refuseMisplaced(query, knowledge, watch);
    Verdict exact = Search.run(query, knowledge, watch, new GuessedMemory(List.of()));
    if (!exact.onlyTooLarge || claims.isEmpty()) {
      return exact;
    }
    GuessedMemory memory = new GuessedMemory(query.sites());
    while (!memory.isEmpty()) {
      Verdict rough = Search.run(query, knowledge, watch, memory);
      if (!memory.followMisled()) {
        return rough.isUndecided() ? exact : rough;
      }
    }
    return exact;
  }

  Query query() {
    Key<?>[] supplied =
        Stream.concat(external.stream(), given.stream().map(Query.Given::key))
            .toArray(Key<?>[]::new);
    return new Query(
        definition.apply(supplied),
        List.copyOf(claims),
        new LinkedHashMap<>(ties),
        new LinkedHashMap<>(answers),
        List.copyOf(given),
        List.copyOf(external),
        once,
        limit);
  }

  private static void refuseMisplaced(Query query, Knowledge knowledge, Watch watch) {
    for (Selector nodes :
        Stream.concat(query.ties().keySet().stream(), query.answers().keySet().stream()).toList()) {
      for (Site site : watch.sitesOf(nodes)) {
        if (!knowledge.isGuessed(site)) {
          throw new IllegalArgumentException(
              query.cite(site)
                  + " is not a leaf with code of yours, so its answers cannot be chosen");
        }
        if (query.ties().containsKey(nodes) && site.plan.role() != NodeInfo.Role.CONDITION) {
          throw new IllegalArgumentException(
              query.cite(site) + " is an action, and only a condition can be tied to a fact");
        }
      }
    }
  }
}
