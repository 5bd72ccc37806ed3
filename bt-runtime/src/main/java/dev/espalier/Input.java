package dev.espalier;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Source;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Where a node gets a value from: a {@link Key}, a fixed value, or your own code. The node reads it
 * while the tree runs, through one of its ports.
 *
 * <pre>{@code
 * drive.moveTo(GOAL).speed(Input.fromDouble(() -> sensor.distance() / 2))
 * }</pre>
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

  /**
   * Makes an input that always gives this value.
   *
   * <pre>{@code
   * Input<Pose> home = Input.of(DOCK);
   * }</pre>
   */
  public static <T> Input<T> of(T value) {
    if (value instanceof Input) {
      throw new IllegalArgumentException(
          value
              + " is a key or an input, and is given where a plain value goes. Pass it as an Input, or give all of this node's arguments as inputs.");
    }
    return new Input<>(
        new Source.Constant<>(Objects.requireNonNull(value, "an input's value is null")));
  }

  /**
   * Makes an input that asks your code for the value each time it is read. The supplier is called
   * on the ticking thread.
   *
   * <pre>{@code
   * drive.moveTo(Input.from(() -> new Pose(sensor.distance(), 0)))
   * }</pre>
   */
  public static <T> Input<T> from(Supplier<? extends T> supplier) {
    return new Input<>(
        new Source.Supplied<>(Objects.requireNonNull(supplier, "the supplier is null")));
  }

  /**
   * Makes an input that asks your code for a number each time it is read. The supplier is called on
   * the ticking thread, and the number is never boxed.
   *
   * <pre>{@code
   * Input<Double> distance = Input.fromDouble(sensor::distance);
   * }</pre>
   */
  public static Input<Double> fromDouble(DoubleSupplier supplier) {
    return new Input<>(
        new Source.SuppliedDouble(Objects.requireNonNull(supplier, "the supplier is null")));
  }

  /**
   * Makes an input that puts this one's value through a function, each time it is read.
   *
   * <pre>{@code
   * drive.moveTo(CUP.map(cup -> new Pose(cup.x() - 0.3, cup.y()))) // stops short of the cup
   * }</pre>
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
   * Makes an input that works out a number from this one's value, each time it is read. Unlike
   * {@link #map}, it never boxes the number.
   *
   * <pre>{@code
   * Input<Double> east = CUP.mapToDouble(Pose::x);
   * }</pre>
   */
  public final Input<Double> mapToDouble(ToDoubleFunction<? super T> function) {
    return map(new Source.Measure<T>(Objects.requireNonNull(function, "the function is null")));
  }

  /**
   * Gives this input's present value. On an action's {@code Input} parameter, any thread may call
   * this, and gets the port's value as of the latest tick.
   *
   * <pre>
   * &#64;Action(blocking = true, onEnd = "stop")
   * public void spin(Input&lt;Double&gt; power) throws InterruptedException {
   *   while (!sensor.isTouching()) {
   *     motor.set(power.get());
   *     Thread.sleep(20);
   *   }
   * }
   * </pre>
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
