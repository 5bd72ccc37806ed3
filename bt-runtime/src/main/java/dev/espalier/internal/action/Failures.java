package dev.espalier.internal.action;

import dev.espalier.internal.platform.ForcedStops;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Interrupts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.nio.channels.ClosedByInterruptException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/**
 * The exceptions that mean FAILURE for an action. All others are bugs.
 *
 * @param declared the method's {@code throws} clause, which covers only checked exceptions
 * @param listed the types that the user named
 */
public record Failures(List<Class<?>> declared, List<Class<?>> listed) {
  public static final Failures NONE = new Failures(List.of(), List.of());
  private static final int MAX_WRAPPERS = 16;

  public Failures {
    if (!declared.isEmpty() || !listed.isEmpty()) {
      Preload.classes(Outcome.Failed.class, Interrupts.class, ForcedStops.class);
    }
  }

  /**
   * Gives the cause of the action's FAILURE.
   *
   * @throws Fault if what it threw is a bug, or an interrupt of the ticking thread
   */
  Throwable causeOfFailure(Throwable thrown) {
    if (thrown instanceof Outcome.Failed failed) {
      return inBackground(Objects.requireNonNull(failed.getCause()), failed.ofFuture);
    }
    boolean expected = (isChecked(thrown) && matches(declared, thrown)) || matches(listed, thrown);
    if (!expected || thrown instanceof Fault || Interrupts.areBehind(thrown)) {
      throw Fault.of(thrown);
    }
    return thrown;
  }

  /** Loads what it takes to sort the exceptions of a future or a blocking call. */
  static void preloadForBackground() {
    Preload.classes(
        Outcome.class,
        Outcome.Failed.class,
        Interrupts.class,
        ForcedStops.class,
        InvocationTargetException.class,
        UndeclaredThrowableException.class,
        UncheckedIOException.class);
  }

  /** A future declares no exceptions, so any checked one is among those that it may give. */
  private Throwable inBackground(Throwable thrown, boolean ofFuture) {
    Throwable cause = withoutJavasWrappers(thrown);
    Throwable inner = cause;
    for (int i = 0; i < MAX_WRAPPERS && inner != null && !(inner instanceof Fault); i++) {
      boolean interrupt =
          inner instanceof InterruptedException || inner instanceof ClosedByInterruptException;
      if (interrupt && !listed.contains(inner.getClass())) {
        throw Fault.interruptElsewhere();
      }
      if (isChecked(inner) || matches(listed, inner)) {
        return inner;
      }
      Throwable wrapped = ofFuture && onlyWraps(inner) ? Fault.causeOf(inner) : null;
      inner = wrapped == null ? null : withoutJavasWrappers(wrapped);
    }
    throw cause instanceof Fault fault ? fault : Fault.unexpected(cause);
  }

  private static Throwable withoutJavasWrappers(Throwable thrown) {
    Throwable cause = thrown;
    for (int i = 0; i < MAX_WRAPPERS; i++) {
      boolean wrapper =
          cause instanceof CompletionException
              || cause instanceof ExecutionException
              || cause instanceof InvocationTargetException
              || cause instanceof UndeclaredThrowableException;
      Throwable inner = wrapper ? Fault.causeOf(cause) : null;
      cause = inner == null ? cause : inner;
    }
    return cause;
  }

  /** A wrapper adds no words of its own. One that does is a verdict on its cause, and stands. */
  private static boolean onlyWraps(Throwable thrown) {
    Throwable cause = Fault.causeOf(thrown);
    String message = thrown.getMessage();
    return cause != null
        && thrown instanceof RuntimeException
        && (thrown instanceof UncheckedIOException
            || message == null
            || message.equals(cause.toString())
            || message.equals(cause.getMessage()));
  }

  /** Says whether the method declares that it may do I/O. */
  boolean mayBeOfIo() {
    return overlaps(declared, IOException.class);
  }

  /** Says whether an exception of a type may be among these. */
  public boolean mayInclude(Class<?> type) {
    return overlaps(declared, type) || overlaps(listed, type);
  }

  private static boolean overlaps(List<Class<?>> types, Class<?> other) {
    for (Class<?> type : types) {
      if (other.isAssignableFrom(type) || type.isAssignableFrom(other)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isChecked(Throwable thrown) {
    return !(thrown instanceof RuntimeException || thrown instanceof Error);
  }

  private static boolean matches(List<Class<?>> types, Throwable thrown) {
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).isInstance(thrown)) {
        return !ForcedStops.isOne(thrown);
      }
    }
    return false;
  }
}
