package dev.espalier;

import dev.espalier.engine.Chain;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Source;
import dev.espalier.nodes.ForEach;
import dev.espalier.nodes.IfThenElse;
import dev.espalier.nodes.Leaves;
import dev.espalier.nodes.Parallel;
import dev.espalier.nodes.PipelineSequence;
import dev.espalier.nodes.Recovery;
import dev.espalier.nodes.ResumingSequence;
import dev.espalier.nodes.RoundRobin;
import dev.espalier.nodes.WaitFor;
import dev.espalier.nodes.WaitUntil;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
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
    return new Node(Chain.Rule.SEQUENCE.plan("sequence", plans(children)));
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
    return new Node(Chain.Rule.REACTIVE_SEQUENCE.plan("reactiveSequence", plans(children)));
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
    return new Node(Chain.Rule.FALLBACK.plan("fallback", plans(children)));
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
    return new Node(Chain.Rule.REACTIVE_FALLBACK.plan("reactiveFallback", plans(children)));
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
    return new Node(ResumingSequence.plan(plans(children)));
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
    return new ParallelNode(Parallel.counting("parallel", plans(children), false));
  }

  /** Is a parallel that ticks every child on every tick, and counts only that tick's results. */
  public static ParallelNode reactiveParallel(Node first, Node... rest) {
    return reactiveParallel(listOf(first, rest));
  }

  /** {@return the same as {@link #reactiveParallel(Node, Node...)}} */
  public static ParallelNode reactiveParallel(List<? extends Node> children) {
    return new ParallelNode(Parallel.counting("reactiveParallel", plans(children), true));
  }

  /** Is a parallel that ends as its first child to finish does; in a tie, the leftmost. */
  public static Node race(Node first, Node... rest) {
    return race(listOf(first, rest));
  }

  /** {@return the same as {@link #race(Node, Node...)}} */
  public static Node race(List<? extends Node> children) {
    return new Node(Parallel.race(plans(children)));
  }

  /** Is a parallel that ends as {@code main} does, whatever the others do. */
  public static Node deadline(Node main, Node... others) {
    return deadline(main, Arrays.asList(others));
  }

  /** {@return the same as {@link #deadline(Node, Node...)}} */
  public static Node deadline(Node main, List<? extends Node> others) {
    return new Node(Parallel.deadline(plans(listOf(main, others.toArray(Node[]::new)))));
  }

  /** Asks the condition as it starts, and stays with the chosen branch until that ends. */
  public static Node ifThenElse(ConditionNode condition, Node then, Node otherwise) {
    return new Node(IfThenElse.plan(Plan.of(condition), Plan.of(then), Plan.of(otherwise)));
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
    return new ForEachNode(ForEach.plan(Source.of(list), item.spec(), Plan.of(body)));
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
    return new Node(Recovery.plan(Source.of(retries), Plan.of(main), Plan.of(recover)));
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
    return new Node(PipelineSequence.plan(plans(children)));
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
    return new Node(RoundRobin.plan(plans(children)));
  }

  /** {@return a condition that asks the test} */
  public static ConditionNode condition(String name, BooleanSupplier test) {
    return new ConditionNode(Leaves.condition(name, test));
  }

  /** {@return an action that runs this and succeeds, in one tick} */
  public static Node action(String name, Runnable action) {
    return new Node(Leaves.action(name, action));
  }

  /** {@return an action that runs this and succeeds if it gives true, in one tick} */
  public static Node attempt(String name, BooleanSupplier attempt) {
    return new Node(Leaves.attempt(name, attempt));
  }

  /** {@return a long action, which asks the supplier for an activity each time it starts} */
  public static Node activity(String name, Supplier<? extends Activity> activities) {
    Objects.requireNonNull(activities, "the supplier is null");
    return new Node(Leaves.activity(name, run -> Node.engineJob(activities.get())));
  }

  /** {@return a condition that always holds} */
  public static ConditionNode alwaysSucceed() {
    return new ConditionNode(Leaves.always("alwaysSucceed", true));
  }

  /** {@return a condition that never holds} */
  public static ConditionNode alwaysFail() {
    return new ConditionNode(Leaves.always("alwaysFail", false));
  }

  /** {@return a node that is RUNNING for this long on the tree's clock, and then succeeds} */
  public static Node waitFor(Duration duration) {
    return waitFor(Input.of(duration));
  }

  /** {@return the same as {@link #waitFor(Duration)}} */
  public static Node waitFor(Input<Duration> duration) {
    return new Node(WaitFor.plan(Source.of(duration)));
  }

  /** {@return a node that is RUNNING until the condition holds, and then succeeds} */
  public static Node waitUntil(ConditionNode condition) {
    return new Node(WaitUntil.plan(Plan.of(condition)));
  }

  /** {@return a node that writes the value to the key and succeeds} */
  public static <T> Node setKey(Key<T> key, T value) {
    return setKey(key, Input.of(value));
  }

  /** {@return a node that writes the input's present value to the key and succeeds} */
  public static <T> Node setKey(Key<T> key, Input<? extends T> value) {
    return new Node(Leaves.assign("setKey", key.spec(), Source.of(value)));
  }

  /** {@return a node that copies a value from one key to another and succeeds} */
  public static <T> Node copyKey(Key<? extends T> from, Key<T> to) {
    return new Node(Leaves.assign("copyKey", to.spec(), from.spec()));
  }

  /** {@return a node that removes the key's value, if it has one, and succeeds} */
  public static Node unsetKey(Key<?> key) {
    return new Node(Leaves.unset(key.spec()));
  }

  /** {@return a condition that holds while the key has a value} */
  public static ConditionNode isSet(Key<?> key) {
    return new ConditionNode(Leaves.isSet(key.spec()));
  }

  private static List<Node> listOf(Node first, Node[] rest) {
    List<Node> all = new ArrayList<>(rest.length + 1);
    all.add(first);
    Collections.addAll(all, rest);
    return all;
  }

  private static List<Plan> plans(List<? extends Node> nodes) {
    List<Plan> plans = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      plans.add(Plan.of(node));
    }
    return plans;
  }
}
