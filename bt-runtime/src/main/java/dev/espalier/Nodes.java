package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.nodes.Chance;
import dev.espalier.internal.nodes.ForEach;
import dev.espalier.internal.nodes.IfThenElse;
import dev.espalier.internal.nodes.IsPending;
import dev.espalier.internal.nodes.Leaves;
import dev.espalier.internal.nodes.Parallel;
import dev.espalier.internal.nodes.PipelineSequence;
import dev.espalier.internal.nodes.RandomOrder;
import dev.espalier.internal.nodes.Receive;
import dev.espalier.internal.nodes.Recovery;
import dev.espalier.internal.nodes.ResumingSequence;
import dev.espalier.internal.nodes.RoundRobin;
import dev.espalier.internal.nodes.Utility;
import dev.espalier.internal.nodes.WaitFor;
import dev.espalier.internal.nodes.WaitUntil;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * The control nodes and the built-in leaves. Import them statically; decorators are methods of
 * {@link Node}.
 *
 * <p>A SKIPPED child counts as absent, and a parent whose children were all skipped is SKIPPED. A
 * parent that finishes or is halted halts its running children. Each takes at least one child; a
 * list that is empty is refused.
 */
public final class Nodes {
  private Nodes() {}

  /**
   * Ticks children in order, in the same tick while they succeed, and fails with the first that
   * fails. It resumes at a RUNNING child. Once it has ended or was halted, it starts at the first.
   */
  public static Node sequence(Node first, Node... rest) {
    return sequence(listOf(first, rest));
  }

  /** {@return the same as {@link #sequence(Node, Node...)}} */
  public static Node sequence(List<? extends Node> children) {
    return new Node(over(Chain.SEQUENCE, children));
  }

  /**
   * Is the textbook's name for {@link #sequence(Node, Node...)}. BehaviorTree.CPP's {@code
   * SequenceWithMemory} is another node: {@link #resumingSequence(Node, Node...)}.
   */
  public static Node sequenceWithMemory(Node first, Node... rest) {
    return sequence(first, rest);
  }

  /** {@return the same as {@link #sequenceWithMemory(Node, Node...)}} */
  public static Node sequenceWithMemory(List<? extends Node> children) {
    return sequence(children);
  }

  /**
   * Is a sequence that starts at its first child on every tick. When a child is RUNNING or fails, a
   * later one that was running is halted.
   */
  public static Node reactiveSequence(Node first, Node... rest) {
    return reactiveSequence(listOf(first, rest));
  }

  /** {@return the same as {@link #reactiveSequence(Node, Node...)}} */
  public static Node reactiveSequence(List<? extends Node> children) {
    return new Node(over(Chain.REACTIVE_SEQUENCE, children));
  }

  /**
   * Ticks children in order, in the same tick while they fail, and succeeds with the first that
   * succeeds. It resumes at a RUNNING child.
   */
  public static Node fallback(Node first, Node... rest) {
    return fallback(listOf(first, rest));
  }

  /** {@return the same as {@link #fallback(Node, Node...)}} */
  public static Node fallback(List<? extends Node> children) {
    return new Node(over(Chain.FALLBACK, children));
  }

  /**
   * Is a fallback that starts at its first child on every tick. When a child is RUNNING or
   * succeeds, a later one that was running is halted.
   */
  public static Node reactiveFallback(Node first, Node... rest) {
    return reactiveFallback(listOf(first, rest));
  }

  /** {@return the same as {@link #reactiveFallback(Node, Node...)}} */
  public static Node reactiveFallback(List<? extends Node> children) {
    return new Node(over(Chain.REACTIVE_FALLBACK, children));
  }

  /**
   * Is a sequence that keeps its place after a FAILURE or a halt, until it succeeds or the tree is
   * reset. BehaviorTree.CPP calls this {@code SequenceWithMemory}; the textbook and {@link
   * #sequenceWithMemory(Node, Node...)} use that name for the plain sequence.
   */
  public static Node resumingSequence(Node first, Node... rest) {
    return resumingSequence(listOf(first, rest));
  }

  /** {@return the same as {@link #resumingSequence(Node, Node...)}} */
  public static Node resumingSequence(List<? extends Node> children) {
    return new Node(over(ResumingSequence.KIND, children));
  }

  /**
   * Ticks every unfinished child, then decides, then halts the rest. All must succeed, unless
   * thresholds say otherwise. It is never RUNNING without a running child.
   */
  public static ParallelNode parallel(Node first, Node... rest) {
    return parallel(listOf(first, rest));
  }

  /** {@return the same as {@link #parallel(Node, Node...)}} */
  public static ParallelNode parallel(List<? extends Node> children) {
    return new ParallelNode(over(Parallel.PARALLEL, children));
  }

  /** Is a parallel that ticks every child on every tick, and counts only that tick's results. */
  public static ParallelNode reactiveParallel(Node first, Node... rest) {
    return reactiveParallel(listOf(first, rest));
  }

  /** {@return the same as {@link #reactiveParallel(Node, Node...)}} */
  public static ParallelNode reactiveParallel(List<? extends Node> children) {
    return new ParallelNode(over(Parallel.REACTIVE, children));
  }

  /** Is a parallel that ends as its first child to finish does; in a tie, the leftmost. */
  public static Node race(Node first, Node... rest) {
    return race(listOf(first, rest));
  }

  /** {@return the same as {@link #race(Node, Node...)}} */
  public static Node race(List<? extends Node> children) {
    return new Node(over(Parallel.RACE, children));
  }

  /** Is a parallel that ends as {@code main} does, whatever the others do. */
  public static Node deadline(Node main, Node... others) {
    return deadline(main, Arrays.asList(others));
  }

  /** {@return the same as {@link #deadline(Node, Node...)}} */
  public static Node deadline(Node main, List<? extends Node> others) {
    return new Node(over(Parallel.DEADLINE, listOf(main, others.toArray(new Node[0]))));
  }

  /** Asks the condition as it starts, and stays with the chosen branch until that ends. */
  public static Node ifThenElse(ConditionNode condition, Node then, Node otherwise) {
    return new Node(IfThenElse.KIND.draft(Node.plans(condition, then, otherwise)).build());
  }

  /**
   * {@return the same as {@link #ifThenElse(ConditionNode, Node, Node)}, for a lambda or a trigger}
   */
  public static Node ifThenElse(BooleanSupplier condition, Node then, Node otherwise) {
    return ifThenElse(condition(condition), then, otherwise);
  }

  /** Starts a {@link SwitchNode}: {@code switchOn(MODE).when(AUTO, drive).otherwise(park)}. */
  public static <T> SwitchNode.NeedsCase<T> switchOn(Input<T> value) {
    return new SwitchNode.NeedsCase<>(value);
  }

  /**
   * Writes each item of a list to a key and runs the body, one round per tick at most. It copies
   * the list as it starts, fails as soon as the body does, and succeeds on an empty list.
   */
  public static <T> ForEachNode forEach(
      Input<? extends List<? extends T>> list, Key<T> item, Node body) {
    return new ForEachNode(ForEach.plan(list.source, item.spec(), Node.planOf(body)));
  }

  /** {@return the same as {@link #forEach(Input, Key, Node)}, for a fixed list} */
  public static <T> ForEachNode forEach(List<? extends T> list, Key<T> item, Node body) {
    return forEach(Input.of(List.<T>copyOf(list)), item, body);
  }

  /**
   * When {@code main} fails, runs {@code recover} and, if that succeeds, tries {@code main} again
   * on the next tick. It fails when the retries are used up, or {@code recover} does not succeed.
   */
  public static Node recovery(int retries, Node main, Node recover) {
    return recovery(Input.of(retries), main, recover);
  }

  /** {@return the same as {@link #recovery(int, Node, Node)}} */
  public static Node recovery(Input<Integer> retries, Node main, Node recover) {
    return new Node(Recovery.KIND.draft(Node.plans(main, recover), retries.source).build());
  }

  /**
   * Is a sequence that keeps ticking its earlier children while a later one runs, as in "plan again
   * while driving". It fails if any child does, and succeeds when the last one does.
   */
  public static Node pipelineSequence(Node first, Node... rest) {
    return pipelineSequence(listOf(first, rest));
  }

  /** {@return the same as {@link #pipelineSequence(Node, Node...)}} */
  public static Node pipelineSequence(List<? extends Node> children) {
    return new Node(over(PipelineSequence.KIND, children));
  }

  /**
   * Is a fallback whose next run begins after the child that last succeeded. Once all have failed,
   * and after a halt, it begins at the first.
   */
  public static Node roundRobin(Node first, Node... rest) {
    return roundRobin(listOf(first, rest));
  }

  /** {@return the same as {@link #roundRobin(Node, Node...)}} */
  public static Node roundRobin(List<? extends Node> children) {
    return new Node(over(RoundRobin.KIND, children));
  }

  /**
   * Is a fallback that tries its children in a new random order in each run. It stays with a
   * RUNNING child. {@link TreeBuilder#seed} makes the order repeatable.
   *
   * <pre>{@code
   * randomFallback(guard.whistle(), guard.stretch(), guard.lookAround())
   * }</pre>
   */
  public static Node randomFallback(Node first, Node... rest) {
    return randomFallback(listOf(first, rest));
  }

  /** {@return the same as {@link #randomFallback(Node, Node...)}} */
  public static Node randomFallback(List<? extends Node> children) {
    return new Node(over(RandomOrder.FALLBACK, children));
  }

  /**
   * Is a random fallback that draws each next child in proportion to its weight, among those that
   * it has not tried. Children whose weight is 0 come last, in the order given.
   *
   * <pre>{@code
   * randomFallback(option(3, guard.whistle()), option(1, guard.stretch()))
   * }</pre>
   *
   * @throws IllegalArgumentException if a weight is negative or not finite
   */
  public static Node randomFallback(Option first, Option... rest) {
    return randomFallback(listOf(first, rest));
  }

  /** {@return the same as {@link #randomFallback(Option, Option...)}} */
  public static Node randomFallback(Collection<Option> options) {
    return new Node(RandomOrder.FALLBACK.weighted(Option.numbers(options), Option.plans(options)));
  }

  /**
   * Is a sequence that runs its children in a new random order in each run. It stays with a RUNNING
   * child. {@link TreeBuilder#seed} makes the order repeatable.
   *
   * <pre>{@code
   * randomSequence(guard.check(GATE), guard.check(TOWER), guard.check(WELL))
   * }</pre>
   */
  public static Node randomSequence(Node first, Node... rest) {
    return randomSequence(listOf(first, rest));
  }

  /** {@return the same as {@link #randomSequence(Node, Node...)}} */
  public static Node randomSequence(List<? extends Node> children) {
    return new Node(over(RandomOrder.SEQUENCE, children));
  }

  /**
   * Is a random sequence that draws each next child in proportion to its weight, among those that
   * it has not run. Children whose weight is 0 come last, in the order given.
   *
   * <pre>{@code
   * randomSequence(option(3, guard.check(GATE)), option(1, guard.check(WELL)))
   * }</pre>
   *
   * @throws IllegalArgumentException if a weight is negative or not finite
   */
  public static Node randomSequence(Option first, Option... rest) {
    return randomSequence(listOf(first, rest));
  }

  /** {@return the same as {@link #randomSequence(Option, Option...)}} */
  public static Node randomSequence(Collection<Option> options) {
    return new Node(RandomOrder.SEQUENCE.weighted(Option.numbers(options), Option.plans(options)));
  }

  /**
   * Gives a condition that holds with this probability. It is drawn anew each time that it is
   * asked, which under a reactive parent is on every tick.
   *
   * <pre>{@code
   * sequence(chance(0.25), guard.whistle())
   * }</pre>
   *
   * @throws IllegalArgumentException unless the probability is from 0 to 1
   */
  public static ConditionNode chance(double probability) {
    return chance(Input.of(probability));
  }

  /** {@return the same as {@link #chance(double)}} */
  public static ConditionNode chance(Input<Double> probability) {
    return new ConditionNode(Chance.KIND.draft(List.of(), probability.source).build());
  }

  /**
   * Reads each option's score on every tick, and runs the best. A running option gives way only to
   * one that is better by more than the {@linkplain UtilityNode#margin(double) margin}.
   *
   * <pre>{@code
   * utility(
   *     option(GUARD.mapToDouble(Guard::fear), guard.flee()),
   *     option(HUNGER, guard.eat()),
   *     option(0.3, guard.patrol()))
   * }</pre>
   *
   * <p>It is a {@link #reactiveFallback(Node, Node...) reactiveFallback} in the order of the
   * scores. If an option fails, the next best is tried in the same tick. The running option is
   * halted when another is RUNNING or succeeds, or needs its actuator. A tie goes to the running
   * option, and else to the leftmost. A score that is NaN is a bug.
   */
  public static UtilityNode utility(Option first, Option... rest) {
    return utility(listOf(first, rest));
  }

  /** {@return the same as {@link #utility(Option, Option...)}} */
  public static UtilityNode utility(List<Option> options) {
    return new UtilityNode(Utility.plan(Option.numbers(options), Option.plans(options)));
  }

  /** {@return a node with a fixed score or weight} */
  public static Option option(double score, Node node) {
    return option(Input.of(score), node);
  }

  /** {@return a node whose score or weight the supplier gives, the same for all instances} */
  public static Option option(DoubleSupplier score, Node node) {
    return option(Input.fromDouble(score), node);
  }

  /**
   * {@return a node whose score or weight is read from a key, so that each instance has its own}
   */
  public static Option option(Input<Double> score, Node node) {
    return new Option(score, node);
  }

  /** {@return a condition that asks the test} */
  public static ConditionNode condition(String name, BooleanSupplier test) {
    return new ConditionNode(Leaves.CONDITION.calling(name, test));
  }

  /** {@return a condition, named "condition", that asks a lambda or a WPILib trigger} */
  public static ConditionNode condition(BooleanSupplier test) {
    return condition("condition", test);
  }

  /** {@return an action that runs this and succeeds, in one tick} */
  public static Node action(String name, Runnable action) {
    return new Node(Leaves.ACTION.calling(name, action));
  }

  /** {@return an action that runs this and succeeds if it gives true, in one tick} */
  public static Node attempt(String name, BooleanSupplier attempt) {
    return new Node(Leaves.ATTEMPT.calling(name, attempt));
  }

  /** {@return a long action, which asks the supplier for an activity each time it starts} */
  public static Node activity(String name, Supplier<? extends Activity> activities) {

    return new Node(Leaves.ACTIVITY.calling(name, activities));
  }

  /** {@return a condition that always holds} */
  public static ConditionNode alwaysSucceed() {
    return new ConditionNode(over(Leaves.ALWAYS_SUCCEED, List.of()));
  }

  /** {@return a condition that never holds} */
  public static ConditionNode alwaysFail() {
    return new ConditionNode(over(Leaves.ALWAYS_FAIL, List.of()));
  }

  /** {@return a node that is RUNNING for this long on the tree's clock, and then succeeds} */
  public static Node waitFor(Duration duration) {
    return waitFor(Input.of(duration));
  }

  /** {@return the same as {@link #waitFor(Duration)}} */
  public static Node waitFor(Input<Duration> duration) {
    return new Node(WaitFor.KIND.draft(List.of(), duration.source).build());
  }

  /** {@return a node that is RUNNING until the condition holds, and then succeeds} */
  public static Node waitUntil(ConditionNode condition) {
    return new Node(WaitUntil.KIND.draft(Node.plans(condition)).build());
  }

  /** {@return the same as {@link #waitUntil(ConditionNode)}, for a lambda or a WPILib trigger} */
  public static Node waitUntil(BooleanSupplier condition) {
    return waitUntil(condition(condition));
  }

  /** {@return a node that writes the value to the key and succeeds} */
  public static <T> Node setKey(Key<T> key, T value) {
    return write(key, Input.of(value));
  }

  /** {@return a node that writes the input's present value to the key and succeeds} */
  public static <T> Node setKey(Key<T> key, InputOf<? extends T> value) {
    return write(key, value.input());
  }

  /**
   * {@return a node that writes the input's present value, not the input, to a key of any value}
   */
  public static Node setKey(Key<Object> key, Input<?> value) {
    return write(key, value);
  }

  private static Node write(Key<?> key, Input<?> value) {
    return new Node(Leaves.SET_KEY.onKey(key.spec(), Mode.WRITE, value.source));
  }

  /** {@return a node that copies a value from one key to another and succeeds} */
  public static <T> Node copyKey(Key<? extends T> from, Key<T> to) {
    return new Node(Leaves.COPY_KEY.onKey(to.spec(), Mode.WRITE, from.spec()));
  }

  /** {@return a node that removes the key's value, if it has one, and succeeds} */
  public static Node unsetKey(Key<?> key) {
    return new Node(Leaves.UNSET_KEY.onKey(key.spec(), Mode.UNSET, null));
  }

  /** {@return a condition that holds while the key has a value} */
  public static ConditionNode isSet(Key<?> key) {
    return new ConditionNode(Leaves.IS_SET.onKey(key.spec(), Mode.TEST, null));
  }

  /**
   * Is RUNNING until a value waits in the inbox. It then moves the oldest to the key and succeeds,
   * in one tick, so a halt loses nothing. Each run takes one value.
   *
   * <pre>{@code
   * sequence(receive(ORDERS, ORDER), robot.deliver(ORDER)).repeatForever()
   * }</pre>
   */
  public static <T> Node receive(Inbox<? extends T> inbox, Key<T> key) {
    return new Node(Receive.plan(inbox.spec, key.spec()));
  }

  /**
   * Gives a condition that holds while a value waits in the inbox. It takes nothing, so it can
   * guard a branch on every tick.
   *
   * <pre>{@code
   * reactiveFallback(
   *     sequence(isPending(ORDERS), receive(ORDERS, ORDER), robot.deliver(ORDER)),
   *     robot.patrol())
   * }</pre>
   */
  public static ConditionNode isPending(Inbox<?> inbox) {
    return new ConditionNode(IsPending.plan(inbox.spec));
  }

  private static <T> List<T> listOf(T first, T[] rest) {
    List<T> all = new ArrayList<>(rest.length + 1);
    all.add(first);
    Collections.addAll(all, rest);
    return all;
  }

  private static Plan over(BuiltIn kind, List<? extends Node> children) {
    return kind.draft(Node.plans(children)).build();
  }
}
