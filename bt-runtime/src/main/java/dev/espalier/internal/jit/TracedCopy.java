package dev.espalier.internal.jit;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Traced;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A template for a {@link Traced} parent, whose one method the JIT would not inline into itself.
 */
final class TracedCopy implements Step {
  private static final @Nullable Traced FIXED =
      Templates.data(MethodHandles.lookup(), Traced.class);

  private final Traced traced;

  TracedCopy(Traced traced) {
    this.traced = traced;
  }

  @Override
  public int tick(Run run) {
    Traced site = FIXED != null ? FIXED : traced;
    boolean starting = site.isStarting(run);
    int status = site.step().tick(run);
    site.leave(run, starting);
    return status;
  }
}
