package dev.espalier.internal.platform;

import java.lang.StackWalker.StackFrame;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The side of {@link Platform} that needs Java 17's library. Android never loads it. */
final class Desktop {
  private static final StackWalker WALKER =
      StackWalker.getInstance(Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE), 10);

  private Desktop() {}

  /** The caller's file and line are looked up only if asked for. */
  static @Nullable Supplier<StackTraceElement> caller(Predicate<Class<?>> wanted) {
    return WALKER.walk(new Caller(wanted));
  }

  /**
   * One class and a loop, since lambdas and a stream's stages take a cold JVM many milliseconds.
   */
  private static final class Caller
      implements Function<Stream<StackFrame>, @Nullable Caller>,
          Consumer<StackFrame>,
          Supplier<StackTraceElement> {
    private final Predicate<Class<?>> wanted;
    private @Nullable StackFrame found;

    Caller(Predicate<Class<?>> wanted) {
      this.wanted = wanted;
    }

    @Override
    public @Nullable Caller apply(Stream<StackFrame> stack) {
      Spliterator<StackFrame> frames = stack.spliterator();
      while (found == null) {
        if (!frames.tryAdvance(this)) {
          return null;
        }
      }
      return this;
    }

    @Override
    public void accept(StackFrame frame) {
      found = wanted.test(frame.getDeclaringClass()) ? frame : null;
    }

    @Override
    public StackTraceElement get() {
      return Objects.requireNonNull(found).toStackTraceElement();
    }
  }

  static void warn(String message, @Nullable Throwable thrown) {
    System.getLogger("dev.espalier").log(System.Logger.Level.WARNING, message, thrown);
  }
}
