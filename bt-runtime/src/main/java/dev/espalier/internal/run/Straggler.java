package dev.espalier.internal.run;

import dev.espalier.internal.model.Site;

/** An action's work on another thread, which may outlast the action's halt. */
public interface Straggler {
  Site site();

  boolean isOnThisThread();

  /** Says whether stop hooks must run again once it returns. */
  boolean owesRepeat();

  /** Waits for it to be over, thread and all. Gives false if it goes on. */
  boolean await(long nanos);
}
