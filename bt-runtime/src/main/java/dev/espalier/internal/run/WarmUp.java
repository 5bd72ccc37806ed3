package dev.espalier.internal.run;

import dev.espalier.internal.platform.Platform;
import dev.espalier.internal.run.Program.Root;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a program's root until the program is hot, then has it specialised in the
 * background. Android cannot define classes from bytes, so there the plain root stays.
 *
 * <p>The count is not synchronised: losing some of it only puts the moment off.
 */
public final class WarmUp extends Root implements Runnable {
  private static final int HOT_TICKS = 10_000;

  /** A tree that ticks more slowly than this gains nothing, and would pay for a second warm-up. */
  private static final long HOT_WITHIN_NANOS = 5_000_000_000L;

  private final Program program;
  private final Step step;
  public final Root plain;
  private final Consumer<Program> whenHot;
  private int ticks;
  private long countingSince = System.nanoTime();
  private @Nullable Thread worker;

  WarmUp(Program program, Step step, Root plain, Consumer<Program> whenHot) {
    this.step = step;
    this.whenHot = whenHot;
    this.program = program;
    this.plain = plain;
  }

  @Override
  public int tick(Run run) {
    if (++ticks >= HOT_TICKS) {
      considerSpecialising();
    }
    return step.tick(run);
  }

  private synchronized void considerSpecialising() {
    long now = System.nanoTime();
    if (!Platform.IS_DESKTOP) {
      program.root = plain;
    } else if (worker == null && now - countingSince < HOT_WITHIN_NANOS) {
      program.root = plain;
      worker = new Thread(this, "espalier-specialiser");
      worker.setDaemon(true);
      worker.start();
    }
    ticks = 0;
    countingSince = now;
  }

  @Override
  public void run() {
    whenHot.accept(program);
  }

  public synchronized @Nullable Thread worker() {
    return worker;
  }
}
