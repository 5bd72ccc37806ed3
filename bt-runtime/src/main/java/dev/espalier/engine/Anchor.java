package dev.espalier.engine;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A template that only makes a step a constant. It goes where a parent calls through a list, which
 * the JIT cannot see into.
 */
final class Anchor implements Step {
  private static final @Nullable Step FIXED = Specialiser.data(MethodHandles.lookup(), Step.class);

  private final Step step;

  Anchor(Step step) {
    this.step = step;
  }

  @Override
  public int tick(Run run) {
    return (FIXED != null ? FIXED : step).tick(run);
  }
}
