package dev.espalier.wiring;

import static dev.espalier.wiring.Effect.NEVER;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The table of flows: how each kind of node ticks its children, and the DSL methods that make it. A
 * guard's condition is its first child.
 */
public enum Flow {
  /** A leaf that succeeds in one tick. */
  SUCCEEDS(
      0,
      0,
      step -> Leaves.decides(step).withFailure(NEVER),
      "action",
      "alwaysSucceed",
      "setKey",
      "copyKey",
      "unsetKey"),
  /** A leaf that fails in one tick. */
  FAILS(0, 0, step -> Leaves.decides(step).withSuccess(NEVER), "alwaysFail"),
  /** A leaf that succeeds or fails in one tick. */
  DECIDES(0, 0, Leaves::decides, "condition", "attempt", "isSet"),
  /** The same, or it is skipped. */
  DECIDES_OR_SKIPS(0, 0, step -> Leaves.skippable(step, Leaves.decides(step))),
  /** A leaf that takes time and then succeeds. */
  WAITS(0, 0, step -> Leaves.works(step).withFailure(NEVER), "waitFor"),
  /** A leaf that never succeeds: it runs until it is halted, or fails. */
  PERSISTS(0, 0, step -> Leaves.works(step).withSuccess(NEVER)),
  /** A leaf that takes time and then succeeds or fails. */
  WORKS(0, 0, Leaves::works),
  /** The same, or it is skipped. */
  WORKS_OR_SKIPS(0, 0, step -> Leaves.skippable(step, Leaves.works(step)), "activity"),

  SEQUENCE(InOrder::sequence, "sequence", "sequenceWithMemory", "and"),
  FALLBACK(step -> step.mirrored(InOrder::sequence), "fallback", "or"),
  REACTIVE_SEQUENCE(InOrder::reactive, "reactiveSequence"),
  REACTIVE_FALLBACK(step -> step.mirrored(InOrder::reactive), "reactiveFallback"),
  RESUMING_SEQUENCE(InOrder::resuming, "resumingSequence"),
  PIPELINE_SEQUENCE(InOrder::pipeline, "pipelineSequence"),

  PARALLEL(SideBySide::parallel, "parallel"),
  REACTIVE_PARALLEL(SideBySide::reactiveParallel, "reactiveParallel"),
  RACE(SideBySide::race, "race"),
  DEADLINE(SideBySide::deadline, "deadline"),

  IF_THEN_ELSE(2, 3, Choices::ifThenElse, "ifThenElse"),
  SWITCH(step -> Choices.switchOn(step, false), "switchOn"),
  SWITCH_WITH_DEFAULT(step -> Choices.switchOn(step, true), "otherwise"),
  ROUND_ROBIN(Choices::roundRobin, "roundRobin"),
  SKIP_IF(2, 2, Choices::skipIf, "skipIf"),
  ONLY_WHILE(2, 2, Choices::onlyWhile, "onlyWhile"),
  LATCH(2, 2, Choices::latch, "latchUntil"),

  RETRY(1, 1, step -> step.mirrored(mirror -> Loops.counted(mirror, 1)), "retry"),
  RETRY_FOREVER(1, 1, step -> step.mirrored(Loops::forever), "retryForever", "waitUntil"),
  REPEAT(1, 1, step -> Loops.counted(step, 0), "repeat"),
  REPEAT_FOREVER(1, 1, Loops::forever, "repeatForever"),
  UNTIL_FAILURE(1, 1, step -> Loops.forever(step).inverted(), "untilFailure"),
  FOR_EACH(1, 1, Loops::forEach, "forEach"),
  RECOVERY(2, 2, Loops::recovery, "recovery"),

  INVERT(1, 1, step -> step.only().inverted(), "invert"),
  FORCE_SUCCESS(1, 1, Decorators::forceSuccess, "forceSuccess"),
  FORCE_FAILURE(1, 1, step -> Decorators.forceSuccess(step).inverted(), "forceFailure"),
  TIMEOUT(1, 1, Decorators::timeout, "timeout"),
  DELAY(1, 1, Decorators::delay, "delay"),
  COOLDOWN(1, 1, Decorators::cooldown, "cooldown"),
  RATE_LIMIT(1, 1, Decorators::rateLimit, "rateLimit"),
  RUN_ONCE(1, 1, Decorators::runOnce, "runOnce"),
  /** A file's decorator that may answer in its child's place, or skip a child that runs. */
  GUARDED(1, 1, Decorators::guarded, "guarded"),
  PASS_THROUGH(1, 1, Step::only, "finallyDo"),

  /** A user's control node or decorator: it may tick any child at any time, and end in any way. */
  CUSTOM(0, Integer.MAX_VALUE, Choices::custom),
  /** The same, with children that it runs side by side. */
  CUSTOM_PARALLEL(Choices::custom),
  /**
   * A node that the compiler cannot see into. No path leads through it, so nothing that depends on
   * it is reported. Its child, if it has one, is as much of it as can be seen.
   */
  HIDDEN(0, 1, Choices::hidden);

  private static final Map<String, Flow> BY_METHOD = new HashMap<>();

  static {
    for (Flow flow : values()) {
      flow.methods.forEach(method -> BY_METHOD.put(method, flow));
    }
  }

  private final int fewestChildren;
  private final int mostChildren;

  @SuppressWarnings("ImmutableEnumChecker") // The rules hold no state.
  private final Function<Step, Outcomes> rule;

  @SuppressWarnings("ImmutableEnumChecker") // From List.of.
  private final List<String> methods;

  Flow(Function<Step, Outcomes> rule, String... methods) {
    this(1, Integer.MAX_VALUE, rule, methods);
  }

  Flow(int fewestChildren, int mostChildren, Function<Step, Outcomes> rule, String... methods) {
    this.fewestChildren = fewestChildren;
    this.mostChildren = mostChildren;
    this.rule = rule;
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

  Outcomes apply(Step step) {
    return rule.apply(step);
  }

  boolean isCustom() {
    return this == CUSTOM || this == CUSTOM_PARALLEL;
  }

  boolean isParallel() {
    return this == PARALLEL || this == REACTIVE_PARALLEL || this == RACE || this == DEADLINE;
  }
}
