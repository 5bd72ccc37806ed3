package dev.espalier.internal.life;

import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Reserve;

/** One tick, from the outside. All that is not the usual case goes to {@link Lifecycle}. */
public final class Ticker {
  private Ticker() {}

  /** Ticks the root. Throws only a {@code Fault}, once all is halted, or a refusal. */
  public static int tick(Run run) {
    Thread me = Thread.currentThread();
    if (!run.beginTickAgain(me)) {
      Lifecycle.becomeTicker(run);
      run.beginTick();
    }
    if (run.attention || me.isInterrupted()) {
      int held = Lifecycle.beforeTick(run);
      if (held != IDLE) {
        return held;
      }
    }
    int status;
    try {
      status = run.program.root.tick(run);
    } catch (Throwable thrown) {
      Reserve.lend();
      return Lifecycle.afterThrow(run, thrown);
    }
    run.endTick(status == RUNNING);
    return run.attention || me.isInterrupted() ? Lifecycle.afterTick(run, status) : status;
  }
}
