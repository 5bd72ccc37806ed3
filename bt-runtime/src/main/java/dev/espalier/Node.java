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
 * An immutable description of a node and all below it. It may be used twice in a tree, or in many
 * trees: each use has its own state. Make nodes with {@link Nodes} and with generated classes.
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

  /** {@return this node with SUCCESS and FAILURE swapped} */
  public Node invert() {
    return under(Relabel.INVERT);
  }

  /** {@return this node under another name, for paths, logs and pictures; no node is added} */
  public Node named(String name) {
    return new Node(plan.named(name));
  }

  /** {@return a node that succeeds however this one finishes} */
  public final Node forceSuccess() {
    return under(Relabel.FORCE_SUCCESS);
  }

  /** {@return a node that fails however this one finishes} */
  public final Node forceFailure() {
    return under(Relabel.FORCE_FAILURE);
  }

  /**
   * Tries this node again, on the next tick, each time it fails.
   *
   * @param attempts how many there are in all, the first included; at least 1
   */
  public final Node retry(int attempts) {
    return retry(Input.of(attempts));
  }

  /** {@return the same as {@link #retry(int)}} */
  public final Node retry(Input<Integer> attempts) {
    return under(Loop.RETRY, attempts.source);
  }

  /** {@return a node that tries this one again, on the next tick, until it succeeds} */
  public final Node retryForever() {
    return under(Loop.RETRY_FOREVER);
  }

  /**
   * {@return a node that runs this one so many times, one per tick at most, and fails if it does}
   */
  public final Node repeat(int times) {
    return repeat(Input.of(times));
  }

  /** {@return the same as {@link #repeat(int)}} */
  public final Node repeat(Input<Integer> times) {
    return under(Loop.REPEAT, times.source);
  }

  /** {@return a node that runs this one again, on the next tick, until it fails, and then fails} */
  public final Node repeatForever() {
    return under(Loop.REPEAT_FOREVER);
  }

  /**
   * {@return a node that runs this one again, on the next tick, until it fails, and then succeeds}
   */
  public final Node untilFailure() {
    return under(Loop.UNTIL_FAILURE);
  }

  /** {@return a node that halts this one and fails, on the first tick at or after the limit} */
  public final Node timeout(Duration limit) {
    return timeout(Input.of(limit));
  }

  /** {@return the same as {@link #timeout(Duration)}} */
  public final Node timeout(Input<Duration> limit) {
    return under(Timeout.KIND, limit.source);
  }

  /** {@return a node that ticks this one, and once the time is up halts it and succeeds} */
  public final Node forAtMost(Duration limit) {
    return forAtMost(Input.of(limit));
  }

  /** {@return the same as {@link #forAtMost(Duration)}} */
  public final Node forAtMost(Input<Duration> limit) {
    return under(ForAtMost.KIND, limit.source);
  }

  /** {@return a node that is RUNNING for this long before each run of this one} */
  public final Node delay(Duration delay) {
    return delay(Input.of(delay));
  }

  /** {@return the same as {@link #delay(Duration)}} */
  public final Node delay(Input<Duration> delay) {
    return under(Delay.KIND, delay.source);
  }

  /**
   * Fails, without ticking this node, for a time after it succeeded or failed. A halt starts no
   * cooling and ends none; {@link Tree#reset} ends it.
   */
  public final Node cooldown(Duration duration) {
    return cooldown(Input.of(duration));
  }

  /** {@return the same as {@link #cooldown(Duration)}; the input is read as cooling starts} */
  public final Node cooldown(Input<Duration> duration) {
    return under(Cooldown.KIND, duration.source);
  }

  /**
   * Starts this node at most once per period, and is RUNNING while it waits. Only {@link
   * Tree#reset} makes it forget the last start.
   */
  public final Node rateLimit(Duration period) {
    return rateLimit(Input.of(period));
  }

  /** {@return the same as {@link #rateLimit(Duration)}; the input is read as the child starts} */
  public final Node rateLimit(Input<Duration> period) {
    return under(RateLimit.KIND, period.source);
  }

  /** {@return a node that is SKIPPED once this one has succeeded or failed, until a reset} */
  public final Node runOnce() {
    return under(RunOnce.KIND);
  }

  /** {@return a node that is SKIPPED if the condition holds as it starts} */
  public final Node skipIf(ConditionNode condition) {
    return new Node(SkipIf.KIND.draft(plans(condition, this)).build());
  }

  /** {@return the same as {@link #skipIf(ConditionNode)}, for a lambda or a WPILib trigger} */
  public final Node skipIf(BooleanSupplier condition) {
    return skipIf(Nodes.condition(condition));
  }

  /**
   * {@return a node that checks the condition on every tick; when false, it halts this and fails}
   */
  public final Node onlyWhile(ConditionNode condition) {
    return new Node(OnlyWhile.KIND.draft(plans(condition, this)).build());
  }

  /** {@return the same as {@link #onlyWhile(ConditionNode)}, for a lambda or a WPILib trigger} */
  public final Node onlyWhile(BooleanSupplier condition) {
    return onlyWhile(Nodes.condition(condition));
  }

  /**
   * Ticks this node and then, if it is still running, asks the condition. When that holds, it halts
   * this node and succeeds. If this node finishes first, its result stands.
   *
   * <pre>{@code
   * base.creepForward().until(bumper.isHit())
   * }</pre>
   */
  public final Node until(ConditionNode condition) {
    return new Node(Until.KIND.draft(plans(condition, this)).build());
  }

  /** {@return the same as {@link #until(ConditionNode)}, for a lambda or a WPILib trigger} */
  public final Node until(BooleanSupplier condition) {
    return until(Nodes.condition(condition));
  }

  /**
   * Runs a handler, in the same tick, if this node fails because of one type of exception. The
   * handler's result is then the node's. Any other failure passes on, with its cause.
   *
   * <pre>{@code
   * base.goTo(DOCK).timeout(ofSeconds(30))
   *     .recoverOn(Blocked.class, base.backOff())
   *     .recoverOn(TimeoutException.class, voice.callForHelp())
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
   * Writes the cause to a key each time this node fails, and passes the failure on. The cause is
   * the one that {@link #recoverOn} goes by. A success leaves the key as it is.
   *
   * <pre>{@code
   * Key<Exception> why = Key.of("why", Exception.class);
   * fallback(arm.pick(CUP).causeInto(why), log.report(why))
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
   * Runs a stop hook once after each run of this node, whether it finishes, is halted or throws.
   * Inner hooks run first. A pause runs it too, and the node then fails on {@link Tree#resume}
   * unless it is marked {@link #restartable}.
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
   * @throws IllegalArgumentException if this is any other parent, which a pause does not halt
   */
  public final Node restartable() {
    return new Node(plan.restartable());
  }

  /**
   * Runs {@code cleanUp} once after each run of this node.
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

  /** {@return the same as {@link #finallyRun(Node, Duration)}, reading the limit as it starts} */
  public final Node finallyRun(Node cleanUp, Input<Duration> limit) {
    return new Node(FinallyRun.KIND.draft(plans(this, cleanUp), limit.source).build());
  }

  /**
   * Lets the actions in this node start at once. They wait for no stop, and as they start they halt
   * the clean-ups that others would wait for, which do not go on later.
   */
  public final Node urgent() {
    return under(Urgent.KIND);
  }

  /**
   * Holds these objects, by their identity, for this node's whole run. Starting it first halts
   * whatever holds one of them, or runs an action with a stop hook on one, and the same goes the
   * other way round. The nodes below it may use them freely.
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
