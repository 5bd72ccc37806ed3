package dev.espalier.internal.jit;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Watched;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** A template for {@link Watched}, whose one method the JIT would not inline into itself. */
final class WatchedCopy implements Step {
  private static final @Nullable Watched FIXED =
      Templates.data(MethodHandles.lookup(), Watched.class);

  private final Watched watched;

  WatchedCopy(Watched watched) {
    this.watched = watched;
  }

  @Override
  public int tick(Run run) {
    Watched node = FIXED != null ? FIXED : watched;
    node.enter(run);
    int status;
    try {
      status = node.step().tick(run);
    } catch (Throwable thrown) {
      throw node.abandon(run, thrown);
    }
    return node.leave(run, status);
  }
}
