package dev.espalier.laws;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/**
 * A random tree, from which both the real nodes and the reference's are made.
 *
 * @param id the node's number in pre-order, which is also its id in the definition
 * @param n a count, a duration in milliseconds, a threshold or a flag; see {@link RealNodes}
 * @param m a second one
 * @param scope chooses the node's key and motor; each branch of a parallel has its own
 */
record Shape(Kind kind, int id, int n, int m, int scope, List<Shape> children) {
  /** The flags of a node with a stop hook, in {@code n}. */
  static final int RESTARTABLE = 1;

  static final int EXCLUSIVE = 2;

  /** Its stop takes time, and the tree has to ask whether it is over. */
  static final int ASKED_IF_STOPPED = 4;

  /** Its stop takes time, and its hook gives a future. */
  static final int PROMISES_STOP = 8;

  /** What a kind's children are. */
  enum Family {
    TEST,
    LOGIC,
    LEAF,
    DECORATOR,
    GUARD,
    CHAIN,
    CONCURRENT,
    CONTROL,
    /** Only in missions. */
    LASTING
  }

  enum Kind {
    CONDITION(Family.TEST),
    ALWAYS(Family.TEST),
    IS_SET(Family.TEST),
    AND(Family.LOGIC),
    OR(Family.LOGIC),
    NOT(Family.LOGIC),
    LATCH(Family.LOGIC),
    RISING(Family.LOGIC),
    ACTION(Family.LEAF),
    ATTEMPT(Family.LEAF),
    ACTIVITY(Family.LEAF),
    METHOD(Family.LEAF),
    INSTANT_METHOD(Family.LEAF),
    FUTURE(Family.LEAF),
    WAIT_FOR(Family.LEAF),
    SET_KEY(Family.LEAF),
    UNSET_KEY(Family.LEAF),
    INVERT(Family.DECORATOR),
    FORCE_SUCCESS(Family.DECORATOR),
    FORCE_FAILURE(Family.DECORATOR),
    RETRY(Family.DECORATOR),
    RETRY_FOREVER(Family.DECORATOR),
    REPEAT(Family.DECORATOR),
    REPEAT_FOREVER(Family.DECORATOR),
    UNTIL_FAILURE(Family.DECORATOR),
    TIMEOUT(Family.DECORATOR),
    DELAY(Family.DECORATOR),
    COOLDOWN(Family.DECORATOR),
    RATE_LIMIT(Family.DECORATOR),
    RUN_ONCE(Family.DECORATOR),
    FOR_AT_MOST(Family.DECORATOR),
    CAUSE_INTO(Family.DECORATOR),
    FINALLY(Family.DECORATOR),
    USES(Family.DECORATOR),
    FOR_EACH(Family.DECORATOR),
    SKIP_IF(Family.GUARD),
    ONLY_WHILE(Family.GUARD),
    UNTIL(Family.GUARD),
    WAIT_UNTIL(Family.GUARD),
    IF_THEN_ELSE(Family.GUARD),
    SEQUENCE(Family.CHAIN),
    REACTIVE_SEQUENCE(Family.CHAIN),
    FALLBACK(Family.CHAIN),
    REACTIVE_FALLBACK(Family.CHAIN),
    PARALLEL(Family.CONCURRENT),
    REACTIVE_PARALLEL(Family.CONCURRENT),
    RACE(Family.CONCURRENT),
    DEADLINE(Family.CONCURRENT),
    PIPELINE(Family.CONCURRENT),
    RESUMING_SEQUENCE(Family.CONTROL),
    ROUND_ROBIN(Family.CONTROL),
    SWITCH(Family.CONTROL),
    UTILITY(Family.CONTROL),
    RECOVERY(Family.CONTROL),
    RECOVER_ON(Family.CONTROL),
    /** A custom node that ticks and halts children at random, and tidies up nothing. */
    CARELESS(Family.CONTROL),
    FINALLY_RUN(Family.LASTING),
    URGENT(Family.LASTING);

    final Family family;

    Kind(Family family) {
      this.family = family;
    }
  }

  boolean has(int flag) {
    return (n & flag) != 0;
  }

  boolean isRestartable() {
    return has(RESTARTABLE) && (kind == Kind.FINALLY || isActionWithHooks());
  }

  boolean stopsSlowly() {
    return has(ASKED_IF_STOPPED | PROMISES_STOP)
        && isActionWithHooks()
        && kind != Kind.INSTANT_METHOD;
  }

  /** Gives a finallyRun's limit, in milliseconds. */
  int cleanUpLimit() {
    return 1 + 3 * n;
  }

  boolean holdsMotor() {
    return kind == Kind.USES || (has(EXCLUSIVE) && isActionWithHooks());
  }

  boolean isActionWithHooks() {
    return switch (kind) {
      case ACTIVITY, METHOD, INSTANT_METHOD, FUTURE -> true;
      default -> false;
    };
  }

  /** Gives the exceptions that a node which asks for causes takes. */
  Class<? extends Exception> causeType() {
    return switch (n) {
      case 0 -> IOException.class;
      case 1 -> m == 0 ? TimeoutException.class : CancellationException.class;
      default -> Exception.class;
    };
  }

  /** Says whether the node is of a form that is never RUNNING. */
  boolean isInstant() {
    return switch (kind) {
      case ACTIVITY, METHOD, FUTURE, WAIT_FOR, WAIT_UNTIL, DELAY, RATE_LIMIT, CARELESS -> false;
      case RETRY, RETRY_FOREVER, REPEAT, REPEAT_FOREVER, UNTIL_FAILURE, FOR_EACH, RECOVERY -> false;
      default -> !RealNodes.isWrapped(this) && children.stream().allMatch(Shape::isInstant);
    };
  }

  /** Gives this tree with no motors, and with no stop that takes time. */
  Shape withoutMotors() {
    return new Shape(
        kind == Kind.USES ? Kind.INVERT : kind,
        id,
        isActionWithHooks() ? n & RESTARTABLE : n,
        m,
        scope,
        children.stream().map(Shape::withoutMotors).toList());
  }

  /** Gives this node and all below it. */
  Stream<Shape> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Shape::all));
  }

  String key() {
    return "key" + scope;
  }

  @Override
  public String toString() {
    return "%s#%d(%d,%d,s%d)%s"
        .formatted(kind, id, n, m, scope, children.isEmpty() ? "" : children);
  }
}
