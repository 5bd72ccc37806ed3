package dev.espalier.spi;

import dev.espalier.internal.action.Work;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;

/** Runs a long custom leaf as an action, so that a pause halts it like any other. */
record CustomWork(Behavior behavior) implements Work {
  @Override
  public int start(Run run) {
    return Codes.of(behavior.tick(run, true));
  }

  @Override
  public int poll(Run run) {
    return Codes.of(behavior.tick(run, false));
  }

  @Override
  public void cancel(Run run) {
    behavior.halt(run);
  }

  @Override
  public boolean canBeCancelled() {
    return true;
  }
}
