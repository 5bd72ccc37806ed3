package dev.espalier.spi;

import dev.espalier.engine.Run;
import dev.espalier.engine.Work;

/** Runs a long custom leaf as an action, so that a pause halts it like any other. */
record CustomWork(Behavior behavior) implements Work {
  @Override
  public int start(Run run) {
    return Bridge.code(behavior.tick(run, true));
  }

  @Override
  public int poll(Run run) {
    return Bridge.code(behavior.tick(run, false));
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
