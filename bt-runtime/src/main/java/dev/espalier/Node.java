package dev.espalier;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Claim;
import dev.espalier.engine.Codes;
import dev.espalier.engine.Fault;
import dev.espalier.engine.Job;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Planned;
import dev.espalier.engine.Source;
import dev.espalier.nodes.Cooldown;
import dev.espalier.nodes.Delay;
import dev.espalier.nodes.FinallyDo;
import dev.espalier.nodes.Loop;
import dev.espalier.nodes.OnlyWhile;
import dev.espalier.nodes.RateLimit;
import dev.espalier.nodes.Relabel;
import dev.espalier.nodes.RunOnce;
import dev.espalier.nodes.SkipIf;
import dev.espalier.nodes.Timeout;
import dev.espalier.nodes.Uses;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable description of a node and all below it. It may be used twice in a tree, or in many
 * trees: each use has its own state. Make nodes with {@link Nodes} and with generated classes.
 *
 * <p>The methods here are the decorators. Each returns a new node and leaves this one as it is.
 * Unless it says otherwise, a decorator passes on RUNNING and SKIPPED, and a halt clears its
 * counters and timers. A count or duration that is an {@link Input} is read as the node starts.
 */
public class Node extends Planned {
  /**
   * Is for the runtime's own use.
   *
   * @hidden
   */
  protected Node(Plan plan) {
    super(plan);
  }

  /** {@return this node with SUCCESS and FAILURE swapped} */
  public Node invert() {
    return new Node(Relabel.plan("invert", Plan.of(this), FAILURE, SUCCESS));
  }

  /** {@return this node under another name, for paths, logs and pictures; no node is added} */
  public Node named(String name) {
    return new Node(Plan.of(this).named(name));
  }

  /** {@return a node that succeeds however this one finishes} */
  public final Node forceSuccess() {
    return new Node(Relabel.plan("forceSuccess", Plan.of(this), SUCCESS, SUCCESS));
  }

  /** {@return a node that fails however this one finishes} */
  public final Node forceFailure() {
    return new Node(Relabel.plan("forceFailure", Plan.of(this), FAILURE, FAILURE));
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
    return new Node(Loop.retry(Plan.of(this), Source.of(attempts)));
  }

  /** {@return a node that tries this one again, on the next tick, until it succeeds} */
  public final Node retryForever() {
    return new Node(Loop.endless("retryForever", Plan.of(this), FAILURE, SUCCESS));
  }

  /**
   * {@return a node that runs this one so many times, one per tick at most, and fails if it does}
   */
  public final Node repeat(int times) {
    return repeat(Input.of(times));
  }

  /** {@return the same as {@link #repeat(int)}} */
  public final Node repeat(Input<Integer> times) {
    return new Node(Loop.repeat(Plan.of(this), Source.of(times)));
  }

  /** {@return a node that runs this one again, on the next tick, until it fails, and then fails} */
  public final Node repeatForever() {
    return new Node(Loop.endless("repeatForever", Plan.of(this), SUCCESS, FAILURE));
  }

  /**
   * {@return a node that runs this one again, on the next tick, until it fails, and then succeeds}
   */
  public final Node untilFailure() {
    return new Node(Loop.endless("untilFailure", Plan.of(this), SUCCESS, SUCCESS));
  }

  /** {@return a node that halts this one and fails, on the first tick at or after the limit} */
  public final Node timeout(Duration limit) {
    return timeout(Input.of(limit));
  }

  /** {@return the same as {@link #timeout(Duration)}} */
  public final Node timeout(Input<Duration> limit) {
    return new Node(Timeout.plan(Plan.of(this), Source.of(limit)));
  }

  /** {@return a node that is RUNNING for this long before each run of this one} */
  public final Node delay(Duration delay) {
    return delay(Input.of(delay));
  }

  /** {@return the same as {@link #delay(Duration)}} */
  public final Node delay(Input<Duration> delay) {
    return new Node(Delay.plan(Plan.of(this), Source.of(delay)));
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
    return new Node(Cooldown.plan(Plan.of(this), Source.of(duration)));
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
    return new Node(RateLimit.plan(Plan.of(this), Source.of(period)));
  }

  /** {@return a node that is SKIPPED once this one has succeeded or failed, until a reset} */
  public final Node runOnce() {
    return new Node(RunOnce.plan(Plan.of(this)));
  }

  /** {@return a node that is SKIPPED if the condition holds as it starts} */
  public final Node skipIf(ConditionNode condition) {
    return new Node(SkipIf.plan(Plan.of(condition), Plan.of(this)));
  }

  /**
   * {@return a node that checks the condition on every tick; when false, it halts this and fails}
   */
  public final Node onlyWhile(ConditionNode condition) {
    return new Node(OnlyWhile.plan(Plan.of(condition), Plan.of(this)));
  }

  /**
   * Runs a stop hook once after each run of this node, whether it finishes, is halted or throws.
   * Inner hooks run first. A pause runs it too, and the node then fails on {@link Tree#resume}
   * unless it is marked {@link #restartable}.
   */
  public final Node finallyDo(Runnable cleanUp) {
    return new Node(FinallyDo.plan(Plan.of(this), cleanUp));
  }

  /**
   * Lets this node go on after a pause has halted it, where it would otherwise fail. An action
   * starts again. A {@link #finallyDo} goes on from its place, with its hook due again.
   *
   * @throws IllegalArgumentException if this is any other parent, which a pause does not halt
   */
  public final Node restartable() {
    return new Node(Plan.of(this).restartable());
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
              ? Source.of(input)
              : new Source.Constant<>(Claim.asActuator(actuator)));
    }
    return new Node(Uses.plan(Plan.of(this), objects));
  }

  /** {@return the node's name} */
  @Override
  public final String toString() {
    return Plan.of(this).name();
  }

  /**
   * Is for the runtime's own use. It compares references, which the JIT can fold.
   *
   * @hidden
   */
  protected static int engineCode(@Nullable Status status) {
    if (status == Status.RUNNING) {
      return Codes.RUNNING;
    }
    if (status == Status.SUCCESS) {
      return SUCCESS;
    }
    return status == Status.FAILURE ? FAILURE : rareCode(status);
  }

  private static int rareCode(@Nullable Status status) {
    if (status == Status.SKIPPED) {
      return Codes.SKIPPED;
    }
    throw Fault.unexpected(
        new IllegalStateException(
            "a node must return RUNNING, SUCCESS, FAILURE or SKIPPED, not " + status));
  }

  /**
   * Is for the runtime's own use.
   *
   * @hidden
   */
  protected static Status engineStatus(int code) {
    if (code == Codes.RUNNING) {
      return Status.RUNNING;
    }
    if (code == SUCCESS) {
      return Status.SUCCESS;
    }
    return code == FAILURE ? Status.FAILURE : code == Codes.SKIPPED ? Status.SKIPPED : Status.IDLE;
  }

  /**
   * Is for the runtime's own use.
   *
   * @hidden
   */
  protected static Job engineJob(@Nullable Activity activity) {
    if (activity == null) {
      throw Fault.unexpected(
          new NullPointerException("the action gave null instead of an Activity"));
    }
    return new ActivityJob(activity);
  }
}
