package dev.espalier.internal.life;

import dev.espalier.internal.platform.Platform;
import dev.espalier.internal.state.Fault;
import org.jspecify.annotations.Nullable;

/** Tells of trouble with a stop that has no caller to be thrown to. */
public final class Log {
  private Log() {}

  static void warning(String message, @Nullable Throwable thrown) {
    if (!Exit.isUnderWay()) {
      Platform.warn(message, thrown);
      return;
    }
    // Logging shuts down at the same time as the trees.
    Platform.print(message, thrown);
  }

  public static void repeatFailed(String action, Throwable thrown) {
    warning(
        action + " returned after its stop hooks had run. They ran again, and threw.",
        Fault.of(thrown).thrown());
  }
}
