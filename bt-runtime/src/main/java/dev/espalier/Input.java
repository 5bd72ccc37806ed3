package dev.espalier;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Source;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * What feeds a port: a {@link Key}, a fixed value, or a value that your code works out.
 *
 * <p>An action may also take an {@code Input} as a parameter, to read a port while it runs.
 *
 * @param <T> the type of the value
 */
public class Input<T> extends InputOf<T> {
  /** A read recurses once per function. */
  private static final int MAX_FUNCTIONS = 100;

  static {
    new Insides().install();
  }

  final Source<T> source;

  Input(Source<T> source) {
    this.source = source;
  }

  /** Makes a key whose type is the type argument of its own class. */
  Input(String keyName) {
    this.source = KeySpec.of(keyName, KeySpec.typeArgumentOf(getClass()), false);
  }

  /** {@return an input that is always this value} */
  public static <T> Input<T> of(T value) {
    if (value instanceof Input) {
      throw new IllegalArgumentException(
          value
              + " is a key or an input, and is given where a plain value goes. Pass it as an Input, or give all of this node's arguments as inputs.");
    }
    return new Input<>(
        new Source.Constant<>(Objects.requireNonNull(value, "an input's value is null")));
  }

  /** {@return an input that asks the supplier, on the ticking thread, each time it is read} */
  public static <T> Input<T> from(Supplier<? extends T> supplier) {
    return new Input<>(
        new Source.Supplied<>(Objects.requireNonNull(supplier, "the supplier is null")));
  }

  /** {@return the same as {@link #from}, for a number that is never boxed} */
  public static Input<Double> fromDouble(DoubleSupplier supplier) {
    return new Input<>(
        new Source.SuppliedDouble(Objects.requireNonNull(supplier, "the supplier is null")));
  }

  /**
   * Gives an input that puts this one's value through a function, each time it is read.
   *
   * @throws IllegalArgumentException if this input is already a chain of 100 functions
   */
  public final <R> Input<R> map(Function<? super T, ? extends R> function) {
    int functions = 1;
    for (Source<?> each = source;
        each instanceof Source.Mapped<?, ?> mapped;
        each = mapped.source()) {
      functions++;
    }
    if (functions > MAX_FUNCTIONS) {
      throw new IllegalArgumentException(
          "this input goes through "
              + functions
              + " calls of map, and the limit is "
              + MAX_FUNCTIONS
              + ". Do the steps in one function.");
    }
    return new Input<>(
        new Source.Mapped<>(source, Objects.requireNonNull(function, "the function is null")));
  }

  /**
   * Is the same as {@link #map}, for a number that is never boxed.
   *
   * <pre>{@code
   * option(GUARD.mapToDouble(Guard::fear), guard.flee())
   * }</pre>
   */
  public final Input<Double> mapToDouble(ToDoubleFunction<? super T> function) {
    return map(new Source.Measure<T>(Objects.requireNonNull(function, "the function is null")));
  }

  /**
   * Gives the present value. On an action's {@code Input} parameter, any thread may call this, and
   * gets the port's value as of the latest tick.
   *
   * @throws IllegalStateException if this reads a key, which has a value only in a tree
   */
  public final T get() {
    return valueOf(source);
  }

  @SuppressWarnings("unchecked") // A SuppliedDouble is a Source<Double>.
  private static <T> T valueOf(Source<T> source) {
    if (source instanceof Source.Constant<T> constant) {
      return constant.value();
    }
    if (source instanceof Source.Supplied<T> supplied) {
      return Objects.requireNonNull(supplied.supplier().get(), "the supplier gave null");
    }
    if (source instanceof Source.Mapped<?, T> mapped) {
      return apply(mapped);
    }
    if ((Source<?>) source instanceof Source.SuppliedDouble supplied) {
      return (T) Double.valueOf(supplied.supplier().getAsDouble());
    }
    throw new IllegalStateException(
        source.text()
            + " has a value only in a tree. Wire it to a port, or use tree.blackboard().get.");
  }

  private static <S, T> T apply(Source.Mapped<S, T> mapped) {
    return Objects.requireNonNull(
        mapped.function().apply(valueOf(mapped.source())), "the function gave null");
  }

  @Override
  final Input<T> input() {
    return this;
  }

  @Override
  public String toString() {
    return source.text();
  }
}
