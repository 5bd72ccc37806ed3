package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.NEVER;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The table of flows: how each kind of node ticks its children, and the DSL methods that make it. A
 * guard's condition is its first child.
 */
public enum Flow {
  /** A leaf that succeeds in one tick. */
  SUCCEEDS(0, 0, "action", "alwaysSucceed", "setKey", "copyKey", "unsetKey"),
  /** A leaf that fails in one tick. */
  FAILS(0, 0, "alwaysFail"),
  /** A leaf that succeeds or fails in one tick. */
  DECIDES(0, 0, "condition", "attempt", "isSet"),
  /** The same, or it is skipped. */
  DECIDES_OR_SKIPS(0, 0),
  /** A leaf that takes time and then succeeds. */
  WAITS(0, 0, "waitFor"),
  /** A leaf that never succeeds: it runs until it is halted, or fails. */
  PERSISTS(0, 0),
  /** A leaf that takes time and then succeeds or fails. */
  WORKS(0, 0),
  /** The same, or it is skipped. */
  WORKS_OR_SKIPS(0, 0, "activity"),

  SEQUENCE("sequence", "sequenceWithMemory", "and"),
  FALLBACK("fallback", "or"),
  REACTIVE_SEQUENCE("reactiveSequence"),
  REACTIVE_FALLBACK("reactiveFallback"),
  RESUMING_SEQUENCE("resumingSequence"),
  PIPELINE_SEQUENCE("pipelineSequence"),

  PARALLEL("parallel"),
  REACTIVE_PARALLEL("reactiveParallel"),
  RACE("race"),
  DEADLINE("deadline"),

  IF_THEN_ELSE(2, 3, "ifThenElse"),
  SWITCH("switchOn"),
  SWITCH_WITH_DEFAULT("otherwise"),
  ROUND_ROBIN("roundRobin"),
  SKIP_IF(2, 2, "skipIf"),
  ONLY_WHILE(2, 2, "onlyWhile"),
  LATCH(2, 2, "latchUntil"),

  RETRY(1, 1, "retry"),
  RETRY_FOREVER(1, 1, "retryForever", "waitUntil"),
  REPEAT(1, 1, "repeat"),
  REPEAT_FOREVER(1, 1, "repeatForever"),
  UNTIL_FAILURE(1, 1, "untilFailure"),
  FOR_EACH(1, 1, "forEach"),
  RECOVERY(2, 2, "recovery"),

  INVERT(1, 1, "invert"),
  FORCE_SUCCESS(1, 1, "forceSuccess"),
  FORCE_FAILURE(1, 1, "forceFailure"),
  TIMEOUT(1, 1, "timeout"),
  DELAY(1, 1, "delay"),
  COOLDOWN(1, 1, "cooldown"),
  RATE_LIMIT(1, 1, "rateLimit"),
  RUN_ONCE(1, 1, "runOnce"),
  /** A decorator that may wait for an actuator before it starts its child. */
  USES(1, 1, "uses"),
  /** A file's decorator that may answer in its child's place, or skip a child that runs. */
  GUARDED(1, 1, "guarded"),
  PASS_THROUGH(1, 1, "finallyDo"),

  /** A user's control node or decorator: it may tick any child at any time, and end in any way. */
  CUSTOM,
  /** The same, with children that it runs side by side. */
  CUSTOM_PARALLEL,
  /**
   * A node that the compiler cannot see into. No path leads through it, so nothing that depends on
   * it is reported. Its child, if it has one, is as much of it as can be seen.
   */
  HIDDEN(0, 1);

  private static final Map<String, Flow> BY_METHOD = new HashMap<>();

  static {
    for (Flow flow : values()) {
      flow.methods.forEach(method -> BY_METHOD.put(method, flow));
    }
  }

  private final int fewestChildren;
  private final int mostChildren;

  @SuppressWarnings("ImmutableEnumChecker") // From List.of.
  private final List<String> methods;

  Flow(String... methods) {
    this(1, Integer.MAX_VALUE, methods);
  }

  Flow(int fewestChildren, int mostChildren, String... methods) {
    this.fewestChildren = fewestChildren;
    this.mostChildren = mostChildren;
    this.methods = List.of(methods);
  }

  /** The flow of the built-in that a DSL method makes, or null if it makes none. */
  public static @Nullable Flow of(String method) {
    return BY_METHOD.get(method);
  }

  /**
   * The flow of a leaf that is no built-in. One that can run can also fail, as a pause fails it.
   */
  public static Flow ofLeaf(boolean canSucceed, boolean canFail, boolean canRun, boolean canSkip) {
    if (canRun) {
      return !canSucceed ? PERSISTS : canSkip ? WORKS_OR_SKIPS : WORKS;
    }
    return canSkip ? DECIDES_OR_SKIPS : canFail ? DECIDES : SUCCEEDS;
  }

  /** Whether a node of this flow can have so many children. */
  public boolean takes(int children) {
    return fewestChildren <= children && children <= mostChildren;
  }

  /** A switch, since a lambda for each constant would slow the first check in a JVM. */
  Outcomes apply(Step step) {
    return switch (this) {
      case SUCCEEDS -> Leaves.DECIDED.withFailure(NEVER);
      case FAILS -> Leaves.DECIDED.withSuccess(NEVER);
      case DECIDES -> Leaves.DECIDED;
      case DECIDES_OR_SKIPS -> Leaves.skippable(step, Leaves.DECIDED);
      case WAITS -> Leaves.works(step).withFailure(NEVER);
      case PERSISTS -> Leaves.works(step).withSuccess(NEVER);
      case WORKS -> Leaves.works(step);
      case WORKS_OR_SKIPS -> Leaves.skippable(step, Leaves.works(step));
      case SEQUENCE -> InOrder.sequence(step);
      case FALLBACK -> step.mirrored(InOrder::sequence);
      case REACTIVE_SEQUENCE -> InOrder.reactive(step);
      case REACTIVE_FALLBACK -> step.mirrored(InOrder::reactive);
      case RESUMING_SEQUENCE -> InOrder.resuming(step);
      case PIPELINE_SEQUENCE -> InOrder.pipeline(step);
      case PARALLEL -> SideBySide.parallel(step);
      case REACTIVE_PARALLEL -> SideBySide.reactiveParallel(step);
      case RACE -> SideBySide.race(step);
      case DEADLINE -> SideBySide.deadline(step);
      case IF_THEN_ELSE -> Choices.ifThenElse(step);
      case SWITCH -> Choices.switchOn(step, false);
      case SWITCH_WITH_DEFAULT -> Choices.switchOn(step, true);
      case ROUND_ROBIN -> Choices.roundRobin(step);
      case SKIP_IF -> Choices.skipIf(step);
      case ONLY_WHILE -> Choices.onlyWhile(step);
      case LATCH -> Choices.latch(step);
      case RETRY -> step.mirrored(mirror -> Loops.counted(mirror, 1));
      case RETRY_FOREVER -> step.mirrored(Loops::forever);
      case REPEAT -> Loops.counted(step, 0);
      case REPEAT_FOREVER -> Loops.forever(step);
      case UNTIL_FAILURE -> Loops.forever(step).inverted();
      case FOR_EACH -> Loops.forEach(step);
      case RECOVERY -> Loops.recovery(step);
      case INVERT -> step.only().inverted();
      case FORCE_SUCCESS -> Decorators.forceSuccess(step);
      case FORCE_FAILURE -> Decorators.forceSuccess(step).inverted();
      case TIMEOUT -> Decorators.timeout(step);
      case DELAY -> Decorators.delay(step);
      case COOLDOWN -> Decorators.cooldown(step);
      case RATE_LIMIT, USES -> Decorators.rateLimit(step);
      case RUN_ONCE -> Decorators.runOnce(step);
      case GUARDED -> Decorators.guarded(step);
      case PASS_THROUGH -> step.only();
      case CUSTOM, CUSTOM_PARALLEL -> Choices.custom(step);
      case HIDDEN -> Choices.hidden(step);
    };
  }

  boolean isCustom() {
    return this == CUSTOM || this == CUSTOM_PARALLEL;
  }

  boolean isParallel() {
    return this == PARALLEL || this == REACTIVE_PARALLEL || this == RACE || this == DEADLINE;
  }
}
