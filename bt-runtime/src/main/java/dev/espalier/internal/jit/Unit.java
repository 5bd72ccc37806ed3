package dev.espalier.internal.jit;

import dev.espalier.internal.run.Program.Root;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A template that makes a step a constant, and that the JIT compiles by itself. {@link Partition}
 * says where these go.
 */
final class Unit extends Root {
  private static final @Nullable Step FIXED = Templates.data(MethodHandles.lookup(), Step.class);

  private final Step step;

  Unit(Step step) {
    this.step = step;
  }

  @Override
  public int tick(Run run) {
    Step constant = FIXED != null ? FIXED : step;
    if (constant == null) {
      // Never reached. Java has no way to say "do not inline this method", but HotSpot inlines
      // none of more than 325 bytes, and this array takes more than that to write.
      return new long[] {
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1
          }
          .length;
    }
    return constant.tick(run);
  }
}
