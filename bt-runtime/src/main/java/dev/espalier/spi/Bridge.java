package dev.espalier.spi;

import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.engine.Job;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Source;
import org.jspecify.annotations.Nullable;

/**
 * A node with no methods of its own, and this package's way to what {@link Node} keeps from users.
 */
final class Bridge extends Node {
  Bridge(Plan plan) {
    super(plan);
  }

  /** The same for a condition. */
  static final class Condition extends ConditionNode {
    Condition(Plan plan) {
      super(plan);
    }
  }

  /** The same for a key. */
  static final class SpecialKey<T> extends Key<T> {
    SpecialKey(KeySpec<T> spec) {
      super(spec);
    }
  }

  static int code(@Nullable Status status) {
    return engineCode(status);
  }

  static Status status(int code) {
    return engineStatus(code);
  }

  static Job job(@Nullable Activity activity) {
    return engineJob(activity);
  }

  static <T> KeySpec<T> spec(Key<T> key) {
    return (KeySpec<T>) Source.of(key);
  }
}
