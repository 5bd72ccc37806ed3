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
 * The building blocks of a tree: nodes that run other nodes, such as {@code sequence}, and
 * ready-made leaves, such as {@code waitFor}. Import them with {@code import static
 * dev.espalier.Nodes.*}. Decorators, such as {@code retry}, are methods of {@link Node}.
 *
 * <pre>{@code
 * DriveNodes drive = DriveNodes.of(new Drive()); // generated from your class Drive
 * Node patrol = sequence(drive.moveTo(TABLE), waitFor(ofSeconds(2)), drive.moveTo(DOCK));
 * }</pre>
 *
 * <p>A SKIPPED child counts as absent, and a parent whose children were all skipped is SKIPPED. A
 * parent that finishes or is halted halts its running children. Each takes at least one child; a
 * list that is empty is refused.
 */
public final class Nodes {
  private Nodes() {}

  /**
   * Runs its children one after another, and fails as soon as one fails. It moves on in the same
   * tick while they succeed, and succeeds when all have. On the next tick it goes on with a RUNNING
   * child. Once it has ended or was halted, it starts at the first.
   *
   * <pre>{@code
   * sequence(drive.moveTo(TABLE), arm.pick(CUP), drive.moveTo(DOCK))
   * }</pre>
   */
  public static Node sequence(Node first, Node... rest) {
    return sequence(listOf(first, rest));
  }

  /**
   * Runs the nodes of a list one after another, and fails as soon as one fails. It moves on in the
   * same tick while they succeed, and succeeds when all have. On the next tick it goes on with a
   * RUNNING child. Once it has ended or was halted, it starts at the first.
   *
   * <pre>{@code
   * sequence(Stream.of(TABLE, SHELF, DOCK).map(drive::moveTo).toList())
   * }</pre>
   */
  public static Node sequence(List<? extends Node> children) {
    return new Node(over(Chain.SEQUENCE, children));
  }

  /**
   * Runs its children one after another, and fails as soon as one fails. This is the textbook's
   * name for {@link #sequence(Node, Node...) sequence}. BehaviorTree.CPP's {@code
   * SequenceWithMemory} is another node: {@link #resumingSequence(Node, Node...) resumingSequence}.
   *
   * <pre>{@code
   * sequenceWithMemory(drive.moveTo(TABLE), arm.pick(CUP))
   * }</pre>
   */
  public static Node sequenceWithMemory(Node first, Node... rest) {
    return sequence(first, rest);
  }

  /**
   * Runs the nodes of a list one after another, and fails as soon as one fails. This is the
   * textbook's name for {@link #sequence(Node, Node...) sequence}. BehaviorTree.CPP's {@code
   * SequenceWithMemory} is another node: {@link #resumingSequence(Node, Node...) resumingSequence}.
   *
   * <pre>{@code
   * sequenceWithMemory(List.of(drive.moveTo(TABLE), arm.pick(CUP)))
   * }</pre>
   */
  public static Node sequenceWithMemory(List<? extends Node> children) {
    return sequence(children);
  }

  /**
   * Runs its children in order while they succeed, and starts at the first again on every tick. So
   * a condition at the front is checked the whole time. When a child is RUNNING or fails, a later
   * one that was running is halted.
   *
   * <pre>{@code
   * reactiveSequence(arm.isHolding(), drive.moveTo(DOCK)) // stops if the cup is dropped
   * }</pre>
   */
  public static Node reactiveSequence(Node first, Node... rest) {
    return reactiveSequence(listOf(first, rest));
  }

  /**
   * Runs the nodes of a list in order while they succeed, and starts at the first again on every
   * tick. So a condition at the front is checked the whole time. When a child is RUNNING or fails,
   * a later one that was running is halted.
   *
   * <pre>{@code
   * reactiveSequence(List.of(arm.isHolding(), drive.moveTo(DOCK)))
   * }</pre>
   */
  public static Node reactiveSequence(List<? extends Node> children) {
    return new Node(over(Chain.REACTIVE_SEQUENCE, children));
  }

  /**
   * Tries its children one after another, and succeeds as soon as one succeeds. It moves on in the
   * same tick while they fail, and fails when all have. On the next tick it goes on with a RUNNING
   * child.
   *
   * <pre>{@code
   * fallback(arm.isHolding(), arm.pick(CUP), lamp.blink())
   * }</pre>
   */
  public static Node fallback(Node first, Node... rest) {
    return fallback(listOf(first, rest));
  }

  /**
   * Tries the nodes of a list one after another, and succeeds as soon as one succeeds. It moves on
   * in the same tick while they fail, and fails when all have. On the next tick it goes on with a
   * RUNNING child.
   *
   * <pre>{@code
   * fallback(Stream.of(TABLE, SHELF).map(arm::pick).toList())
   * }</pre>
   */
  public static Node fallback(List<? extends Node> children) {
    return new Node(over(Chain.FALLBACK, children));
  }

  /**
   * Tries its children in order until one succeeds, and starts at the first again on every tick. So
   * an earlier child can take over. When a child is RUNNING or succeeds, a later one that was
   * running is halted.
   *
   * <pre>{@code
   * reactiveFallback(camera.seesCup(), drive.explore()) // explores until it sees a cup
   * }</pre>
   */
  public static Node reactiveFallback(Node first, Node... rest) {
    return reactiveFallback(listOf(first, rest));
  }

  /**
   * Tries the nodes of a list in order until one succeeds, and starts at the first again on every
   * tick. So an earlier child can take over. When a child is RUNNING or succeeds, a later one that
   * was running is halted.
   *
   * <pre>{@code
   * reactiveFallback(List.of(camera.seesCup(), drive.explore()))
   * }</pre>
   */
  public static Node reactiveFallback(List<? extends Node> children) {
    return new Node(over(Chain.REACTIVE_FALLBACK, children));
  }

  /**
   * Runs its children one after another and, after a failure or a halt, does not repeat those that
   * succeeded. It keeps its place until it succeeds or the tree is reset.
   *
   * <pre>{@code
   * resumingSequence(drive.moveTo(TABLE), arm.pick(CUP)).retry(3) // drives only once
   * }</pre>
   *
   * <p>BehaviorTree.CPP calls this {@code SequenceWithMemory}; the textbook and {@link
   * #sequenceWithMemory(Node, Node...)} use that name for the plain sequence.
   */
  public static Node resumingSequence(Node first, Node... rest) {
    return resumingSequence(listOf(first, rest));
  }

  /**
   * Runs the nodes of a list one after another and, after a failure or a halt, does not repeat
   * those that succeeded. It keeps its place until it succeeds or the tree is reset.
   *
   * <pre>{@code
   * resumingSequence(Stream.of(TABLE, SHELF, DOCK).map(drive::moveTo).toList())
   * }</pre>
   *
   * <p>BehaviorTree.CPP calls this {@code SequenceWithMemory}; the textbook and {@link
   * #sequenceWithMemory(Node, Node...)} use that name for the plain sequence.
   */
  public static Node resumingSequence(List<? extends Node> children) {
    return new Node(over(ResumingSequence.KIND, children));
  }

  /**
   * Runs its children side by side, and succeeds when all have succeeded. It fails as soon as one
   * does; {@link ParallelNode#succeedAt(int) succeedAt} and {@link ParallelNode#failAt(int) failAt}
   * change those counts.
   *
   * <pre>{@code
   * parallel(drive.moveTo(TABLE), arm.raise())
   * }</pre>
   *
   * <p>It ticks every unfinished child, then decides, then halts the rest. It is never RUNNING
   * without a running child.
   */
  public static ParallelNode parallel(Node first, Node... rest) {
    return parallel(listOf(first, rest));
  }

  /**
   * Runs the nodes of a list side by side, and succeeds when all have succeeded. It fails as soon
   * as one does; {@link ParallelNode#succeedAt(int) succeedAt} and {@link ParallelNode#failAt(int)
   * failAt} change those counts.
   *
   * <pre>{@code
   * parallel(List.of(drive.moveTo(TABLE), arm.raise()))
   * }</pre>
   *
   * <p>It ticks every unfinished child, then decides, then halts the rest. It is never RUNNING
   * without a running child.
   */
  public static ParallelNode parallel(List<? extends Node> children) {
    return new ParallelNode(over(Parallel.PARALLEL, children));
  }

  /**
   * Ticks all its children on every tick, and succeeds when all succeed in the same tick. Unlike
   * {@link #parallel(Node, Node...) parallel}, it ticks the children that have finished too, and
   * counts only that tick's results.
   *
   * <pre>{@code
   * reactiveParallel(arm.isHolding(), drive.moveTo(DOCK)) // fails if the cup is dropped
   * }</pre>
   */
  public static ParallelNode reactiveParallel(Node first, Node... rest) {
    return reactiveParallel(listOf(first, rest));
  }

  /**
   * Ticks all the nodes of a list on every tick, and succeeds when all succeed in the same tick.
   * Unlike {@link #parallel(Node, Node...) parallel}, it ticks the children that have finished too,
   * and counts only that tick's results.
   *
   * <pre>{@code
   * reactiveParallel(List.of(arm.isHolding(), drive.moveTo(DOCK)))
   * }</pre>
   */
  public static ParallelNode reactiveParallel(List<? extends Node> children) {
    return new ParallelNode(over(Parallel.REACTIVE, children));
  }

  /**
   * Runs its children side by side, and ends with the result of the first to finish. The others are
   * halted. In a tie, the leftmost counts.
   *
   * <pre>{@code
   * race(drive.moveTo(TABLE), waitUntil(button.isPressed()))
   * }</pre>
   */
  public static Node race(Node first, Node... rest) {
    return race(listOf(first, rest));
  }

  /**
   * Runs the nodes of a list side by side, and ends with the result of the first to finish. The
   * others are halted. In a tie, the leftmost counts.
   *
   * <pre>{@code
   * race(List.of(drive.moveTo(TABLE), waitUntil(button.isPressed())))
   * }</pre>
   */
  public static Node race(List<? extends Node> children) {
    return new Node(over(Parallel.RACE, children));
  }

  /**
   * Runs other nodes beside {@code main} until {@code main} finishes, and ends with its result.
   * What the others give does not count, and those that still run are halted.
   *
   * <pre>{@code
   * deadline(drive.moveTo(DOCK), lamp.blink().repeatForever()) // blinks while it drives
   * }</pre>
   */
  public static Node deadline(Node main, Node... others) {
    return deadline(main, Arrays.asList(others));
  }

  /**
   * Runs a list of nodes beside {@code main} until {@code main} finishes, and ends with its result.
   * What the others give does not count, and those that still run are halted.
   *
   * <pre>{@code
   * deadline(drive.moveTo(DOCK), List.of(lamp.blink().repeatForever(), arm.stow()))
   * }</pre>
   */
  public static Node deadline(Node main, List<? extends Node> others) {
    return new Node(over(Parallel.DEADLINE, listOf(main, others.toArray(new Node[0]))));
  }

  /**
   * Runs {@code then} if the condition is true, and {@code otherwise} if it is not. It asks as it
   * starts, and stays with the chosen branch until that ends.
   *
   * <pre>{@code
   * ifThenElse(battery.isLow(), drive.moveTo(DOCK), drive.explore())
   * }</pre>
   */
  public static Node ifThenElse(ConditionNode condition, Node then, Node otherwise) {
    return new Node(IfThenElse.KIND.draft(Node.plans(condition, then, otherwise)).build());
  }

  /**
   * Runs {@code then} if a lambda or a WPILib trigger is true, and {@code otherwise} if it is not.
   * It asks as it starts, and stays with the chosen branch until that ends.
   *
   * <pre>{@code
   * ifThenElse(() -> sensor.distance() < 0.5, drive.backUp(), drive.explore())
   * }</pre>
   */
  public static Node ifThenElse(BooleanSupplier condition, Node then, Node otherwise) {
    return ifThenElse(condition(condition), then, otherwise);
  }

  /**
   * Chooses a child by a value, as Java's {@code switch} does. Add the cases with {@code when}. The
   * {@link SwitchNode} chooses anew on every tick.
   *
   * <pre>{@code
   * switchOn(MODE).when(Mode.FETCH, arm.pick(CUP)).otherwise(arm.stow())
   * }</pre>
   */
  public static <T> SwitchNode.NeedsCase<T> switchOn(Input<T> value) {
    return new SwitchNode.NeedsCase<>(value);
  }

  /**
   * Runs the body once for each item of the list that an input gives, with the item in a key. It
   * copies the list as it starts. It does one item per tick at most, fails as soon as the body
   * does, and succeeds on an empty list.
   *
   * <pre>{@code
   * forEach(ROUTE, GOAL, drive.moveTo(GOAL)) // ROUTE is a Key<List<Pose>>
   * }</pre>
   */
  public static <T> ForEachNode forEach(
      Input<? extends List<? extends T>> list, Key<T> item, Node body) {
    return new ForEachNode(ForEach.plan(list.source, item.spec(), Node.planOf(body)));
  }

  /**
   * Runs the body once for each item of a fixed list, with the item in a key. It does one item per
   * tick at most, fails as soon as the body does, and succeeds on an empty list.
   *
   * <pre>{@code
   * forEach(List.of(TABLE, SHELF, DOCK), GOAL, drive.moveTo(GOAL))
   * }</pre>
   */
  public static <T> ForEachNode forEach(List<? extends T> list, Key<T> item, Node body) {
    return forEach(Input.of(List.<T>copyOf(list)), item, body);
  }

  /**
   * Runs {@code main} and, each time it fails, runs {@code recover} and tries again. If {@code
   * recover} succeeds, {@code main} starts again on the next tick. It fails when the retries are
   * used up, or {@code recover} does not succeed.
   *
   * <pre>{@code
   * recovery(2, drive.moveTo(TABLE), drive.backUp()) // three attempts in all
   * }</pre>
   */
  public static Node recovery(int retries, Node main, Node recover) {
    return recovery(Input.of(retries), main, recover);
  }

  /**
   * Runs {@code main} and, each time it fails, runs {@code recover} and tries again, as often as an
   * input says. If {@code recover} succeeds, {@code main} starts again on the next tick. It fails
   * when the retries are used up, or {@code recover} does not succeed.
   *
   * <pre>{@code
   * recovery(COUNT, drive.moveTo(TABLE), drive.backUp()) // COUNT is a Key<Integer>
   * }</pre>
   */
  public static Node recovery(Input<Integer> retries, Node main, Node recover) {
    return new Node(Recovery.KIND.draft(Node.plans(main, recover), retries.source).build());
  }

  /**
   * Runs its children in order, and keeps ticking the earlier ones while a later one runs. It fails
   * if any child does, and succeeds when the last one does.
   *
   * <pre>{@code
   * pipelineSequence(camera.findCup().into(CUP), drive.follow(CUP)) // looks while it drives
   * }</pre>
   */
  public static Node pipelineSequence(Node first, Node... rest) {
    return pipelineSequence(listOf(first, rest));
  }

  /**
   * Runs the nodes of a list in order, and keeps ticking the earlier ones while a later one runs.
   * It fails if any child does, and succeeds when the last one does.
   *
   * <pre>{@code
   * pipelineSequence(List.of(camera.findCup().into(CUP), drive.follow(CUP)))
   * }</pre>
   */
  public static Node pipelineSequence(List<? extends Node> children) {
    return new Node(over(PipelineSequence.KIND, children));
  }

  /**
   * Lets its children take turns: it tries them until one succeeds, and next time begins with the
   * following one. Each run begins after the child that last succeeded. Once all have failed, and
   * after a halt, it begins at the first.
   *
   * <pre>{@code
   * recovery(4, drive.moveTo(TABLE), roundRobin(drive.backUp(), waitFor(ofSeconds(5))))
   * }</pre>
   */
  public static Node roundRobin(Node first, Node... rest) {
    return roundRobin(listOf(first, rest));
  }

  /**
   * Lets the nodes of a list take turns: it tries them until one succeeds, and next time begins
   * with the following one. Each run begins after the child that last succeeded. Once all have
   * failed, and after a halt, it begins at the first.
   *
   * <pre>{@code
   * roundRobin(Stream.of(TABLE, SHELF, DOCK).map(drive::moveTo).toList())
   * }</pre>
   */
  public static Node roundRobin(List<? extends Node> children) {
    return new Node(over(RoundRobin.KIND, children));
  }

  /**
   * Tries its children in a random order, and succeeds as soon as one succeeds. Each run has a new
   * order, and stays with a RUNNING child. {@link TreeBuilder#seed} makes the order repeatable.
   *
   * <pre>{@code
   * randomFallback(drive.moveTo(TABLE), drive.moveTo(SHELF))
   * }</pre>
   */
  public static Node randomFallback(Node first, Node... rest) {
    return randomFallback(listOf(first, rest));
  }

  /**
   * Tries the nodes of a list in a random order, and succeeds as soon as one succeeds. Each run has
   * a new order, and stays with a RUNNING child. {@link TreeBuilder#seed} makes the order
   * repeatable.
   *
   * <pre>{@code
   * randomFallback(Stream.of(TABLE, SHELF).map(drive::moveTo).toList())
   * }</pre>
   */
  public static Node randomFallback(List<? extends Node> children) {
    return new Node(RandomOrder.FALLBACK.draft(plansOf(children)).build());
  }

  /**
   * Tries its options in a random order that favors greater weights, and succeeds as soon as one
   * succeeds. Each next child is drawn from those that are left, in proportion to its weight.
   * Children whose weight is 0 come last, in the order given.
   *
   * <pre>{@code
   * randomFallback(option(3, drive.moveTo(TABLE)), option(1, drive.moveTo(SHELF)))
   * }</pre>
   *
   * @throws IllegalArgumentException if a weight is negative or not finite
   */
  public static Node randomFallback(Option first, Option... rest) {
    return randomFallback(listOf(first, rest));
  }

  /**
   * Tries a collection of options in a random order that favors greater weights, and succeeds as
   * soon as one succeeds. Each next child is drawn from those that are left, in proportion to its
   * weight. Children whose weight is 0 come last, in the order given.
   *
   * <pre>{@code
   * randomFallback(List.of(option(3, drive.moveTo(TABLE)), option(1, drive.moveTo(SHELF))))
   * }</pre>
   */
  public static Node randomFallback(Collection<Option> options) {
    return new Node(RandomOrder.FALLBACK.weighted(Option.numbers(options), Option.plans(options)));
  }

  /**
   * Runs all its children in a random order, and fails as soon as one fails. Each run has a new
   * order, and stays with a RUNNING child. {@link TreeBuilder#seed} makes the order repeatable.
   *
   * <pre>{@code
   * randomSequence(drive.moveTo(TABLE), drive.moveTo(SHELF), drive.moveTo(DOCK))
   * }</pre>
   */
  public static Node randomSequence(Node first, Node... rest) {
    return randomSequence(listOf(first, rest));
  }

  /**
   * Runs all the nodes of a list in a random order, and fails as soon as one fails. Each run has a
   * new order, and stays with a RUNNING child. {@link TreeBuilder#seed} makes the order repeatable.
   *
   * <pre>{@code
   * randomSequence(Stream.of(TABLE, SHELF, DOCK).map(drive::moveTo).toList())
   * }</pre>
   */
  public static Node randomSequence(List<? extends Node> children) {
    return new Node(RandomOrder.SEQUENCE.draft(plansOf(children)).build());
  }

  /**
   * Runs all its options in a random order that favors greater weights, and fails as soon as one
   * fails. Each next child is drawn from those that are left, in proportion to its weight. Children
   * whose weight is 0 come last, in the order given.
   *
   * <pre>{@code
   * randomSequence(option(3, drive.moveTo(TABLE)), option(1, drive.moveTo(SHELF)))
   * }</pre>
   *
   * @throws IllegalArgumentException if a weight is negative or not finite
   */
  public static Node randomSequence(Option first, Option... rest) {
    return randomSequence(listOf(first, rest));
  }

  /**
   * Runs a collection of options in a random order that favors greater weights, and fails as soon
   * as one fails. Each next child is drawn from those that are left, in proportion to its weight.
   * Children whose weight is 0 come last, in the order given.
   *
   * <pre>{@code
   * randomSequence(List.of(option(3, drive.moveTo(TABLE)), option(1, drive.moveTo(SHELF))))
   * }</pre>
   */
  public static Node randomSequence(Collection<Option> options) {
    return new Node(RandomOrder.SEQUENCE.weighted(Option.numbers(options), Option.plans(options)));
  }

  /**
   * Makes a condition that is true at random, with this probability. It is drawn anew each time
   * that it is asked, which under a reactive parent is on every tick.
   *
   * <pre>{@code
   * sequence(chance(0.25), lamp.blink()) // blinks one time in four
   * }</pre>
   *
   * @throws IllegalArgumentException unless the probability is from 0 to 1
   */
  public static ConditionNode chance(double probability) {
    return chance(Input.of(probability));
  }

  /**
   * Makes a condition that is true at random, with the probability, from 0 to 1, that an input
   * gives. It is drawn anew each time that it is asked, which under a reactive parent is on every
   * tick.
   *
   * <pre>{@code
   * sequence(chance(Input.fromDouble(sensor::darkness)), lamp.blink())
   * }</pre>
   */
  public static ConditionNode chance(Input<Double> probability) {
    return new ConditionNode(Chance.KIND.draft(List.of(), probability.source).build());
  }

  /**
   * Runs the option that has the best score, and reads the scores again on every tick. A running
   * option gives way only to one that is better by more than the {@linkplain
   * UtilityNode#margin(double) margin}.
   *
   * <pre>{@code
   * utility(option(NEED, battery.charge()), option(0.3, drive.explore())) // NEED is a Key<Double>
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

  /**
   * Runs the option of a list that has the best score, and reads the scores again on every tick.
   * {@link #utility(Option, Option...)} has the rules for ties, failures and the margin.
   *
   * <pre>{@code
   * utility(List.of(option(NEED, battery.charge()), option(0.3, drive.explore())))
   * }</pre>
   */
  public static UtilityNode utility(List<Option> options) {
    return new UtilityNode(Utility.plan(Option.numbers(options), Option.plans(options)));
  }

  /**
   * Pairs a node with a fixed number: a score for {@link #utility(Option, Option...) utility} or a
   * weight for a random order.
   *
   * <pre>{@code
   * option(0.3, drive.explore())
   * }</pre>
   */
  public static Option option(double score, Node node) {
    return option(Input.of(score), node);
  }

  /**
   * Pairs a node with a number that your code works out: a score for {@link #utility(Option,
   * Option...) utility} or a weight for a random order. All trees that are made from it ask that
   * one supplier.
   *
   * <pre>{@code
   * option(sensor::darkness, lamp.blink())
   * }</pre>
   */
  public static Option option(DoubleSupplier score, Node node) {
    return option(Input.fromDouble(score), node);
  }

  /**
   * Pairs a node with a number that an input gives: a score for {@link #utility(Option, Option...)
   * utility} or a weight for a random order. With a key, each tree has its own number.
   *
   * <pre>{@code
   * option(NEED, battery.charge()) // NEED is a Key<Double>
   * }</pre>
   */
  public static Option option(Input<Double> score, Node node) {
    return new Option(score, node);
  }

  /**
   * Makes a condition of a lambda: it succeeds if the test is true, and else fails. Logs and
   * pictures show the name.
   *
   * <pre>{@code
   * condition("isNear", () -> sensor.distance() < 0.5)
   * }</pre>
   */
  public static ConditionNode condition(String name, BooleanSupplier test) {
    return new ConditionNode(Leaves.CONDITION.calling(name, test));
  }

  /**
   * Makes a condition of a lambda or a WPILib trigger: it succeeds if the test is true, and else
   * fails. Its name is "condition".
   *
   * <pre>{@code
   * condition(sensor::isTouching)
   * }</pre>
   */
  public static ConditionNode condition(BooleanSupplier test) {
    return condition("condition", test);
  }

  /**
   * Makes an action of a lambda: it runs the code and succeeds, in one tick.
   *
   * <pre>{@code
   * action("greet", () -> System.out.println("Hello"))
   * }</pre>
   */
  public static Node action(String name, Runnable action) {
    return new Node(Leaves.ACTION.calling(name, action));
  }

  /**
   * Makes an action of a lambda that may fail: it runs the code, in one tick, and succeeds if that
   * gives true.
   *
   * <pre>{@code
   * attempt("calibrate", sensor::calibrate)
   * }</pre>
   */
  public static Node attempt(String name, BooleanSupplier attempt) {
    return new Node(Leaves.ATTEMPT.calling(name, attempt));
  }

  /**
   * Makes an action that lasts many ticks, from an {@link Activity} that you write. It asks the
   * supplier for an activity each time it starts.
   *
   * <pre>{@code
   * Activity settling = () -> motor.isStill() ? SUCCESS : RUNNING;
   * Node settle = activity("settle", () -> settling);
   * }</pre>
   */
  public static Node activity(String name, Supplier<? extends Activity> activities) {

    return new Node(Leaves.ACTIVITY.calling(name, activities));
  }

  /**
   * Makes a condition that is always true, for a branch that has nothing to do.
   *
   * <pre>{@code
   * ifThenElse(battery.isLow(), battery.charge(), alwaysSucceed())
   * }</pre>
   */
  public static ConditionNode alwaysSucceed() {
    return new ConditionNode(Leaves.ALWAYS_SUCCEED.draft(List.of()).build());
  }

  /**
   * Makes a condition that is never true, for a branch that must fail.
   *
   * <pre>{@code
   * ifThenElse(camera.seesCup(), arm.pick(CUP), alwaysFail())
   * }</pre>
   */
  public static ConditionNode alwaysFail() {
    return new ConditionNode(Leaves.ALWAYS_FAIL.draft(List.of()).build());
  }

  /**
   * Waits for this long, and then succeeds. Meanwhile it is RUNNING, so it blocks no thread. It
   * goes by the tree's clock.
   *
   * <pre>{@code
   * sequence(arm.raise(), waitFor(ofSeconds(2)), arm.stow())
   * }</pre>
   */
  public static Node waitFor(Duration duration) {
    return waitFor(Input.of(duration));
  }

  /**
   * Waits for as long as an input says, and then succeeds. Meanwhile it is RUNNING, so it blocks no
   * thread. It goes by the tree's clock.
   *
   * <pre>{@code
   * sequence(arm.raise(), waitFor(TIME), arm.stow()) // TIME is a Key<Duration>
   * }</pre>
   */
  public static Node waitFor(Input<Duration> duration) {
    return new Node(WaitFor.KIND.draft(List.of(), duration.source).build());
  }

  /**
   * Waits until the condition is true, and then succeeds. Meanwhile it is RUNNING.
   *
   * <pre>{@code
   * sequence(waitUntil(button.isPressed()), drive.moveTo(TABLE))
   * }</pre>
   */
  public static Node waitUntil(ConditionNode condition) {
    return new Node(WaitUntil.KIND.draft(Node.plans(condition)).build());
  }

  /**
   * Waits until a lambda or a WPILib trigger is true, and then succeeds. Meanwhile it is RUNNING.
   *
   * <pre>{@code
   * waitUntil(() -> sensor.distance() > 1.0)
   * }</pre>
   */
  public static Node waitUntil(BooleanSupplier condition) {
    return waitUntil(condition(condition));
  }

  /**
   * Writes a fixed value to a key, and succeeds.
   *
   * <pre>{@code
   * sequence(setKey(GOAL, DOCK), drive.moveTo(GOAL))
   * }</pre>
   */
  public static <T> Node setKey(Key<T> key, T value) {
    return write(key, Input.of(value));
  }

  /**
   * Writes an input's present value to a key, and succeeds.
   *
   * <pre>{@code
   * setKey(COUNT, COUNT.orElse(0).map(count -> count + 1))
   * }</pre>
   */
  public static <T> Node setKey(Key<T> key, InputOf<? extends T> value) {
    return write(key, value.input());
  }

  /**
   * Writes an input's present value to a key that holds any object, and succeeds. The key gets the
   * value, and not the input itself.
   *
   * <pre>{@code
   * setKey(Key.of("lastSeen", Object.class), CUP)
   * }</pre>
   */
  public static Node setKey(Key<Object> key, Input<?> value) {
    return write(key, value);
  }

  private static Node write(Key<?> key, Input<?> value) {
    return new Node(Leaves.SET_KEY.onKey(key.spec(), Mode.WRITE, value.source));
  }

  /**
   * Copies the value of one key to another, and succeeds.
   *
   * <pre>{@code
   * sequence(camera.findCup().into(CUP), copyKey(CUP, GOAL))
   * }</pre>
   */
  public static <T> Node copyKey(Key<? extends T> from, Key<T> to) {
    return new Node(Leaves.COPY_KEY.onKey(to.spec(), Mode.WRITE, from.spec()));
  }

  /**
   * Removes a key's value, if it has one, and succeeds.
   *
   * <pre>{@code
   * sequence(arm.pick(CUP), unsetKey(CUP))
   * }</pre>
   */
  public static Node unsetKey(Key<?> key) {
    return new Node(Leaves.UNSET_KEY.onKey(key.spec(), Mode.UNSET, null));
  }

  /**
   * Makes a condition that is true while the key has a value.
   *
   * <pre>{@code
   * fallback(isSet(CUP), camera.findCup().into(CUP)) // looks only if it has to
   * }</pre>
   */
  public static ConditionNode isSet(Key<?> key) {
    return new ConditionNode(Leaves.IS_SET.onKey(key.spec(), Mode.TEST, null));
  }

  /**
   * Waits until the inbox has a value, then moves the oldest to a key and succeeds. Until then it
   * is RUNNING. Each run takes one value, in one tick, so a halt loses nothing.
   *
   * <pre>{@code
   * sequence(receive(ORDERS, GOAL), drive.moveTo(GOAL)).repeatForever()
   * }</pre>
   */
  public static <T> Node receive(Inbox<? extends T> inbox, Key<T> key) {
    return new Node(Receive.plan(inbox.spec, key.spec()));
  }

  /**
   * Makes a condition that is true while a value waits in the inbox. It takes nothing, so it can
   * guard a branch on every tick.
   *
   * <pre>{@code
   * reactiveFallback(
   *     sequence(isPending(ORDERS), receive(ORDERS, GOAL), drive.moveTo(GOAL)),
   *     drive.explore())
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

  private static List<Plan> plansOf(List<? extends Node> nodes) {
    return Node.plans(nodes.toArray(new Node[0]));
  }
}
