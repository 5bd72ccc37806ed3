package dev.espalier;

import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.CauseInto;
import dev.espalier.internal.nodes.Cooldown;
import dev.espalier.internal.nodes.Delay;
import dev.espalier.internal.nodes.FinallyDo;
import dev.espalier.internal.nodes.FinallyRun;
import dev.espalier.internal.nodes.ForAtMost;
import dev.espalier.internal.nodes.Loop;
import dev.espalier.internal.nodes.OnlyWhile;
import dev.espalier.internal.nodes.RateLimit;
import dev.espalier.internal.nodes.RecoverOn;
import dev.espalier.internal.nodes.Relabel;
import dev.espalier.internal.nodes.RunOnce;
import dev.espalier.internal.nodes.SkipIf;
import dev.espalier.internal.nodes.Timeout;
import dev.espalier.internal.nodes.Until;
import dev.espalier.internal.nodes.Urgent;
import dev.espalier.internal.nodes.Uses;
import dev.espalier.spi.Binding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * A step of a behavior tree, together with all the steps below it. Make nodes with {@link Nodes}
 * and with generated classes, and run one with a {@link Tree}.
 *
 * <pre>{@code
 * Node fetch = sequence(drive.moveTo(TABLE), arm.pick(CUP).retry(3)).timeout(ofSeconds(30));
 * }</pre>
 *
 * <p>A node is only a description, and is immutable. It may be used twice in a tree, or in many
 * trees: each use has its own state.
 *
 * <p>The methods here are the decorators. Each returns a new node and leaves this one as it is.
 * Unless it says otherwise, a decorator passes on RUNNING and SKIPPED, and a halt clears its
 * counters and timers. A count or duration that is an {@link Input} is read as the node starts.
 */
public class Node {
  final Plan plan;

  Node(Plan plan) {
    this.plan = plan;
  }

  /** Makes the node of an annotated method, for its generated class. */
  protected Node(Binding binding) {
    this(binding.toNode().plan);
  }

  /**
   * Swaps this node's SUCCESS and FAILURE.
   *
   * <pre>{@code
   * arm.pick(CUP).invert() // succeeds if the pick fails
   * }</pre>
   */
  public Node invert() {
    return under(Relabel.INVERT);
  }

  /**
   * Gives this node another name in paths, logs and pictures. No node is added.
   *
   * <pre>{@code
   * sequence(drive.moveTo(TABLE), arm.pick(CUP)).named("fetch")
   * }</pre>
   */
  public Node named(String name) {
    return new Node(plan.named(name));
  }

  /**
   * Runs this node, and succeeds even if it fails.
   *
   * <pre>{@code
   * sequence(lamp.blink().forceSuccess(), drive.moveTo(DOCK)) // drives even with a broken lamp
   * }</pre>
   */
  public final Node forceSuccess() {
    return under(Relabel.FORCE_SUCCESS);
  }

  /**
   * Runs this node, and fails even if it succeeds.
   *
   * <pre>{@code
   * fallback(arm.pick(CUP), lamp.blink().forceFailure()) // signals, and still fails
   * }</pre>
   */
  public final Node forceFailure() {
    return under(Relabel.FORCE_FAILURE);
  }

  /**
   * Tries this node again each time it fails, up to a number of attempts. Each new attempt starts
   * on the next tick. It fails if the last one does.
   *
   * <pre>{@code
   * arm.pick(CUP).retry(3)
   * }</pre>
   *
   * @param attempts how many there are in all, the first included; at least 1
   */
  public final Node retry(int attempts) {
    return retry(Input.of(attempts));
  }

  /**
   * Tries this node again each time it fails, up to the number of attempts that an input gives.
   * That counts the first, and must be at least 1. Each new attempt starts on the next tick.
   *
   * <pre>{@code
   * arm.pick(CUP).retry(COUNT) // COUNT is a Key<Integer>
   * }</pre>
   */
  public final Node retry(Input<Integer> attempts) {
    return under(Loop.RETRY, attempts.source);
  }

  /**
   * Tries this node again until it succeeds. Each new attempt starts on the next tick.
   *
   * <pre>{@code
   * camera.findCup().into(CUP).retryForever()
   * }</pre>
   */
  public final Node retryForever() {
    return under(Loop.RETRY_FOREVER);
  }

  /**
   * Runs this node a number of times, and fails as soon as it fails. It runs once per tick at most.
   *
   * <pre>{@code
   * lamp.blink().repeat(3)
   * }</pre>
   */
  public final Node repeat(int times) {
    return repeat(Input.of(times));
  }

  /**
   * Runs this node as many times as an input says, and fails as soon as it fails. It runs once per
   * tick at most.
   *
   * <pre>{@code
   * lamp.blink().repeat(COUNT) // COUNT is a Key<Integer>
   * }</pre>
   */
  public final Node repeat(Input<Integer> times) {
    return under(Loop.REPEAT, times.source);
  }

  /**
   * Runs this node again and again, and fails as soon as it fails. Each new run starts on the next
   * tick.
   *
   * <pre>{@code
   * sequence(drive.moveTo(TABLE), drive.moveTo(SHELF)).repeatForever()
   * }</pre>
   */
  public final Node repeatForever() {
    return under(Loop.REPEAT_FOREVER);
  }

  /**
   * Runs this node again and again until it fails, and then succeeds. Each new run starts on the
   * next tick.
   *
   * <pre>{@code
   * sequence(camera.findCup().into(CUP), arm.pick(CUP), arm.drop()).untilFailure()
   * }</pre>
   */
  public final Node untilFailure() {
    return under(Loop.UNTIL_FAILURE);
  }

  /**
   * Halts this node and fails if it takes too long. That happens on the first tick at or after the
   * limit.
   *
   * <pre>{@code
   * drive.moveTo(TABLE).timeout(ofSeconds(10))
   * }</pre>
   */
  public final Node timeout(Duration limit) {
    return timeout(Input.of(limit));
  }

  /**
   * Halts this node and fails if it takes longer than an input allows. That happens on the first
   * tick at or after the limit.
   *
   * <pre>{@code
   * drive.moveTo(TABLE).timeout(TIME) // TIME is a Key<Duration>
   * }</pre>
   */
  public final Node timeout(Input<Duration> limit) {
    return under(Timeout.KIND, limit.source);
  }

  /**
   * Runs this node until the time is up, then halts it and succeeds. It ticks the node before it
   * looks at the time, and if the node finishes, its result stands.
   *
   * <pre>{@code
   * drive.explore().forAtMost(ofSeconds(10))
   * }</pre>
   */
  public final Node forAtMost(Duration limit) {
    return forAtMost(Input.of(limit));
  }

  /**
   * Runs this node until the time that an input gives is up, then halts it and succeeds. It ticks
   * the node before it looks at the time, and if the node finishes, its result stands.
   *
   * <pre>{@code
   * drive.explore().forAtMost(TIME) // TIME is a Key<Duration>
   * }</pre>
   */
  public final Node forAtMost(Input<Duration> limit) {
    return under(ForAtMost.KIND, limit.source);
  }

  /**
   * Waits for this long before each run of this node. Meanwhile it is RUNNING.
   *
   * <pre>{@code
   * parallel(drive.moveTo(TABLE), arm.raise().delay(ofMillis(500)))
   * }</pre>
   */
  public final Node delay(Duration delay) {
    return delay(Input.of(delay));
  }

  /**
   * Waits for as long as an input says before each run of this node. Meanwhile it is RUNNING.
   *
   * <pre>{@code
   * arm.raise().delay(TIME) // TIME is a Key<Duration>
   * }</pre>
   */
  public final Node delay(Input<Duration> delay) {
    return under(Delay.KIND, delay.source);
  }

  /**
   * Keeps this node from running again for a time after it has finished. In that time it fails,
   * without ticking this node. The time begins when this node succeeds or fails. A halt starts no
   * cooling and ends none; {@link Tree#reset} ends it.
   *
   * <pre>{@code
   * fallback(drive.backUp().cooldown(ofSeconds(30)), lamp.blink())
   * }</pre>
   */
  public final Node cooldown(Duration duration) {
    return cooldown(Input.of(duration));
  }

  /**
   * Keeps this node from running again after it has finished, for as long as an input says. The
   * input is read as cooling starts.
   *
   * <pre>{@code
   * drive.backUp().cooldown(TIME) // TIME is a Key<Duration>
   * }</pre>
   *
   * <p>In that time it fails, without ticking this node. The time begins when this node succeeds or
   * fails. A halt starts no cooling and ends none; {@link Tree#reset} ends it.
   */
  public final Node cooldown(Input<Duration> duration) {
    return under(Cooldown.KIND, duration.source);
  }

  /**
   * Starts this node at most once per period. It is RUNNING while it waits. Only {@link Tree#reset}
   * makes it forget the last start.
   *
   * <pre>{@code
   * lamp.blink().rateLimit(ofSeconds(1)).repeatForever()
   * }</pre>
   */
  public final Node rateLimit(Duration period) {
    return rateLimit(Input.of(period));
  }

  /**
   * Starts this node at most once per period, which an input gives. The input is read as this node
   * starts. It is RUNNING while it waits. Only {@link Tree#reset} makes it forget the last start.
   *
   * <pre>{@code
   * lamp.blink().rateLimit(TIME).repeatForever() // TIME is a Key<Duration>
   * }</pre>
   */
  public final Node rateLimit(Input<Duration> period) {
    return under(RateLimit.KIND, period.source);
  }

  /**
   * Lets this node finish only once, and skips it from then on. Once it has succeeded or failed, it
   * is SKIPPED until {@link Tree#reset}.
   *
   * <pre>{@code
   * sequence(arm.stow().runOnce(), drive.moveTo(TABLE), drive.moveTo(SHELF)).repeatForever()
   * }</pre>
   */
  public final Node runOnce() {
    return under(RunOnce.KIND);
  }

  /**
   * Skips this node if the condition is true as it is about to start. It is then SKIPPED, which its
   * parent treats as absent.
   *
   * <pre>{@code
   * sequence(battery.charge().skipIf(battery.isFull()), drive.moveTo(TABLE))
   * }</pre>
   */
  public final Node skipIf(ConditionNode condition) {
    return new Node(SkipIf.KIND.draft(plans(condition, this)).build());
  }

  /**
   * Skips this node if a lambda or a WPILib trigger is true as it is about to start. It is then
   * SKIPPED, which its parent treats as absent.
   *
   * <pre>{@code
   * drive.backUp().skipIf(() -> sensor.distance() > 1.0)
   * }</pre>
   */
  public final Node skipIf(BooleanSupplier condition) {
    return skipIf(Nodes.condition(condition));
  }

  /**
   * Runs this node only while the condition is true; once it is false, halts the node and fails. It
   * asks on every tick.
   *
   * <pre>{@code
   * drive.moveTo(DOCK).onlyWhile(arm.isHolding())
   * }</pre>
   */
  public final Node onlyWhile(ConditionNode condition) {
    return new Node(OnlyWhile.KIND.draft(plans(condition, this)).build());
  }

  /**
   * Runs this node only while a lambda or a WPILib trigger is true; once it is false, halts the
   * node and fails. It asks on every tick.
   *
   * <pre>{@code
   * drive.moveTo(DOCK).onlyWhile(() -> sensor.distance() > 0.2)
   * }</pre>
   */
  public final Node onlyWhile(BooleanSupplier condition) {
    return onlyWhile(Nodes.condition(condition));
  }

  /**
   * Runs this node until the condition is true, then halts it and succeeds. It ticks the node
   * first, and asks only if that is still running. If the node finishes first, its result stands.
   *
   * <pre>{@code
   * drive.explore().until(camera.seesCup())
   * }</pre>
   */
  public final Node until(ConditionNode condition) {
    return new Node(Until.KIND.draft(plans(condition, this)).build());
  }

  /**
   * Runs this node until a lambda or a WPILib trigger is true, then halts it and succeeds. It ticks
   * the node first, and asks only if that is still running. If the node finishes first, its result
   * stands.
   *
   * <pre>{@code
   * drive.backUp().until(sensor::isTouching)
   * }</pre>
   */
  public final Node until(BooleanSupplier condition) {
    return until(Nodes.condition(condition));
  }

  /**
   * Runs a handler, in the same tick, if this node fails because of one type of exception. The
   * handler's result is then the node's. Any other failure passes on, with its cause.
   *
   * <pre>{@code
   * drive.moveTo(DOCK).timeout(ofSeconds(30))
   *     .recoverOn(Blocked.class, drive.backUp())
   *     .recoverOn(TimeoutException.class, lamp.blink())
   * }</pre>
   *
   * <p>The cause of a parent's failure is that of the child which decided it: the last that a
   * sequence, a fallback or a retry tried. An exception that is a bug stops the tree, and no
   * handler sees it.
   *
   * @param type its subclasses count too
   */
  public final Node recoverOn(Class<? extends Throwable> type, Node handler) {
    Objects.requireNonNull(type, "the type is null");
    return new Node(RecoverOn.plan(plan, type, planOf(handler)));
  }

  /**
   * Writes the exception behind each failure of this node to a key, and still fails. The cause is
   * the one that {@link #recoverOn} goes by. A success leaves the key as it is.
   *
   * <pre>{@code
   * Key<Exception> why = Key.of("why", Exception.class);
   * Node go = fallback(drive.moveTo(DOCK).causeInto(why), log.report(why));
   * }</pre>
   *
   * <p>A key of {@code Throwable} or {@code Exception} is written on every failure: if no exception
   * is behind it, the key gets one that names the node which failed. A key of a narrower type is
   * unset by a failure that has no cause of that type. Being SKIPPED counts as a failure with no
   * exception, since a fallback goes on after that too.
   */
  public final Node causeInto(Key<? extends Throwable> key) {
    return new Node(CauseInto.plan(plan, Objects.requireNonNull(key, "the key is null").spec()));
  }

  /**
   * Runs your code once after each run of this node, as Java's {@code finally} does: whether it
   * finishes, is halted or throws. The code is a stop hook, and inner hooks run first. A pause runs
   * it too, and the node then fails on {@link Tree#resume} unless it is marked {@link
   * #restartable}.
   *
   * <pre>{@code
   * sequence(action("spin", () -> motor.set(1.0)), waitFor(ofSeconds(2))).finallyDo(motor::stop)
   * }</pre>
   */
  public final Node finallyDo(Runnable cleanUp) {
    return new Node(
        FinallyDo.KIND
            .draft(List.of(plan))
            .code(Objects.requireNonNull(cleanUp, "the clean-up is null"))
            .build());
  }

  /**
   * Lets this node go on after a pause has halted it, where it would otherwise fail. An action
   * starts again. A {@link #finallyDo} goes on from its place, with its hook due again.
   *
   * <pre>{@code
   * drive.moveTo(DOCK).restartable() // drives on after tree.pause() and tree.resume()
   * }</pre>
   *
   * @throws IllegalArgumentException if this is any other parent, which a pause does not halt
   */
  public final Node restartable() {
    return new Node(plan.restartable());
  }

  /**
   * Runs a clean-up node once after each run of this node, even one that fails or is halted.
   *
   * <pre>{@code
   * sequence(arm.raise(), arm.pick(CUP)).finallyRun(arm.stow(), ofSeconds(5))
   * }</pre>
   *
   * <ul>
   *   <li>If the node finishes, this is RUNNING until the clean-up is done, and then gives the
   *       node's result. It fails if the clean-up does, or passes its limit.
   *   <li>If a parent or {@link Tree#halt} halts it, the clean-up goes on in the following ticks,
   *       innermost first. Long actions and this node's next run wait for it, and fail if it does.
   *   <li>After a stop, a reset, a close, an interrupt or a bug, it does not start, or is halted.
   * </ul>
   */
  public final Node finallyRun(Node cleanUp, Duration limit) {
    return finallyRun(cleanUp, Input.of(limit));
  }

  /**
   * Runs a clean-up node once after each run of this node, within a time limit that an input gives.
   * The limit is read as it starts. {@link #finallyRun(Node, Duration)} says what happens after a
   * halt and after a stop.
   *
   * <pre>{@code
   * arm.pick(CUP).finallyRun(arm.stow(), TIME) // TIME is a Key<Duration>
   * }</pre>
   */
  public final Node finallyRun(Node cleanUp, Input<Duration> limit) {
    return new Node(FinallyRun.KIND.draft(plans(this, cleanUp), limit.source).build());
  }

  /**
   * Lets the actions in this node start at once, without waiting for halted ones to stop or clean
   * up. As they start they halt the clean-ups that others would wait for, which do not go on later.
   *
   * <pre>{@code
   * reactiveFallback(sequence(button.isPressed(), drive.backUp().urgent()), drive.explore())
   * }</pre>
   */
  public final Node urgent() {
    return under(Urgent.KIND);
  }

  /**
   * Reserves objects, such as motors, for this node's whole run, so that nothing else drives them.
   * They are told apart by identity.
   *
   * <pre>{@code
   * sequence(action("spin", () -> motor.set(1.0)), waitFor(ofSeconds(2)))
   *     .finallyDo(motor::stop)
   *     .uses(motor)
   * }</pre>
   *
   * <p>Starting the node first halts whatever holds one of them, or runs an action with a stop hook
   * on one, and the same goes the other way round. The nodes below it may use them freely.
   *
   * @param actuators the objects, or {@link Input}s that give them as the node starts
   */
  public final Node uses(Object... actuators) {
    List<Source<?>> objects = new ArrayList<>();
    for (Object actuator : actuators) {
      objects.add(
          actuator instanceof Input<?> input
              ? input.source
              : new Source.Constant<>(Claim.asActuator(actuator)));
    }
    return new Node(Uses.holding(objects).children(List.of(plan)).build());
  }

  /** {@return the node's name} */
  @Override
  public final String toString() {
    return plan.name();
  }

  private Node under(BuiltIn decorator, Source<?>... inputs) {
    return new Node(decorator.draft(List.of(plan), inputs).build());
  }

  static Plan planOf(Node node) {
    return Objects.requireNonNull(node, "a node is null").plan;
  }

  static List<Plan> plans(Node... nodes) {
    return plans(Arrays.asList(nodes));
  }

  static List<Plan> plans(List<? extends Node> nodes) {
    Plan[] plans = new Plan[nodes.size()];
    int count = 0;
    for (Node node : nodes) {
      plans[count++] = planOf(node);
    }
    return List.of(plans);
  }
}
