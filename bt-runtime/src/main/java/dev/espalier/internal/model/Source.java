package dev.espalier.internal.model;

import dev.espalier.internal.text.Text;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What feeds a port. */
public sealed interface Source<T>
    permits KeySpec,
        Source.Constant,
        Source.Supplied,
        Source.SuppliedDouble,
        Source.Mapped,
        Source.OrElse {

  /** Gives the key that this reads, if any. */
  default @Nullable KeySpec<?> key() {
    return null;
  }

  /** Says whether reading this is a fault while its key is unset. */
  default boolean needsKey() {
    return key() != null;
  }

  /** Describes this for people, without calling any supplier or function. */
  String text();

  /** A fixed value. */
  record Constant<T>(T value) implements Source<T> {
    @Override
    public String text() {
      return Text.value(value);
    }
  }

  /** A value that the user's code gives on each read. */
  record Supplied<T>(Supplier<? extends @Nullable T> supplier) implements Source<T> {
    @Override
    public String text() {
      return "<supplied>";
    }
  }

  /** The same, without boxing. */
  record SuppliedDouble(DoubleSupplier supplier) implements Source<Double> {
    @Override
    public String text() {
      return "<supplied>";
    }
  }

  /** Another source, put through the user's function. */
  record Mapped<S, T>(Source<S> source, Function<? super S, ? extends @Nullable T> function)
      implements Source<T> {
    @Override
    public @Nullable KeySpec<?> key() {
      return source.key();
    }

    @Override
    public boolean needsKey() {
      return source.needsKey();
    }

    @Override
    public String text() {
      return "<from " + source.text() + ">";
    }
  }

  /** The function of a {@link Mapped} whose result can be read without boxing. */
  record Measure<S>(ToDoubleFunction<? super S> function) implements Function<S, Double> {
    @Override
    public Double apply(S value) {
      return function.applyAsDouble(value);
    }
  }

  /** A key, or a fixed value while it is unset. */
  record OrElse<T>(KeySpec<T> key, T fallback) implements Source<T> {
    @Override
    public boolean needsKey() {
      return false;
    }

    @Override
    public String text() {
      return key.text() + " or " + Text.value(fallback);
    }
  }
}
