package dev.espalier.internal.state;

import dev.espalier.internal.platform.Preload;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Recognises an interrupt of this thread, which Java reports by a flag or by an exception. */
public final class Interrupts {
  private static final int MAX_CAUSES = 8;

  static {
    Preload.classes(
        ExecutionException.class,
        CompletionException.class,
        InterruptedException.class,
        ClosedByInterruptException.class,
        InterruptedIOException.class);
  }

  private Interrupts() {}

  /** Says whether an exception tells of an interrupt of this thread, in any wrapping. */
  public static boolean areBehind(Throwable thrown) {
    Throwable cause = thrown;
    for (int i = 0; cause != null && i < MAX_CAUSES; i++) {
      if (cause instanceof ExecutionException || cause instanceof CompletionException) {
        // Whatever lies behind these happened on another thread.
        return false;
      }
      // An InterruptedIOException is also how some libraries report a time-out.
      if (cause instanceof InterruptedException
          || cause instanceof ClosedByInterruptException
          || (cause instanceof InterruptedIOException && Thread.currentThread().isInterrupted())) {
        return true;
      }
      cause = Fault.causeOf(cause);
    }
    return false;
  }
}
