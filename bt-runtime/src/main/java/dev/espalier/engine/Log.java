package dev.espalier.engine;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** Tells of trouble that has no caller to be thrown to. */
final class Log {
  private Log() {}

  static void warning(String message, @Nullable Throwable thrown) {
    if (!Exit.isUnderWay()) {
      System.getLogger("dev.espalier").log(Level.WARNING, message, thrown);
      return;
    }
    // Logging shuts down at the same time as the trees.
    System.err.println(message);
    if (thrown != null) {
      thrown.printStackTrace(System.err);
    }
  }

  static void repeatFailed(String action, Throwable thrown) {
    warning(
        action + " returned after its stop hooks had run. They ran again, and threw.",
        Fault.of(thrown).thrown());
  }
}
