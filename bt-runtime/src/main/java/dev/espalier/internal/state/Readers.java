package dev.espalier.internal.state;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Placeholder;
import dev.espalier.internal.model.Source;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The port that reads each kind of source. */
public final class Readers {
  /** Gives each key's cell. */
  public interface Cells {
    <T> Cell<T> cell(KeySpec<T> key);
  }

  private Readers() {}

  @SuppressWarnings("unchecked") // A SuppliedDouble is a Source<Double>.
  public static <T> InPort<T> of(Source<T> source, Cells cells) {
    if (source instanceof Source.Constant<T> constant) {
      return fixed(constant.value());
    }
    if (source instanceof Source.Supplied<T> supplied) {
      return computed(fixed(supplied.supplier()), new Asking<T>());
    }
    if (source instanceof Source.Mapped<?, T> mapped) {
      return mapped(mapped, cells);
    }
    if (source instanceof Source.OrElse<T> orElse) {
      return new Either<>(cells.cell(orElse.key()), fixed(orElse.fallback()));
    }
    if (source instanceof KeySpec<T> key) {
      return cells.cell(key);
    }
    return (InPort<T>) new Measured(fixed(((Source.SuppliedDouble) (Source<?>) source).supplier()));
  }

  public static <T> InPort<T> absent(String port) {
    return new Absent<>(port);
  }

  @SuppressWarnings("unchecked") // A Measure takes what its source gives, and gives a Double.
  private static <S, T> InPort<T> mapped(Source.Mapped<S, T> mapped, Cells cells) {
    if ((Object) mapped.function() instanceof Source.Measure<?> measure) {
      return (InPort<T>)
          new MeasuredFrom<S>(of(mapped.source(), cells), ((Source.Measure<S>) measure).function());
    }
    return computed(of(mapped.source(), cells), mapped.function());
  }

  private static <S, T> InPort<T> computed(
      InPort<S> from, Function<? super S, ? extends @Nullable T> function) {
    return new Computed<>(from, function);
  }

  public static <T> InPort<T> fixed(T value) {
    if (value instanceof Placeholder own) {
      return new Own<>(own.index);
    }
    return value instanceof Number number
        ? new Fixed<>(value, number.doubleValue(), number.longValue())
        : new Fixed<>(value, 0, Boolean.TRUE.equals(value) ? 1 : 0);
  }

  /** Reads a tree's own object, in a program that many share. */
  private record Own<T>(int index) implements InPort<T> {
    @Override
    @SuppressWarnings({
      "unchecked",
      "NullAway"
    }) // Its class is the placeholder's, and such a tree has objects.
    public T get(Frame frame) {
      return (T) ((State) frame).objects[index];
    }
  }

  /** Keeps a number unboxed too, since the JIT does not look inside a constant box. */
  private record Fixed<T>(T value, double real, long whole) implements InPort<T> {
    @Override
    public T get(Frame frame) {
      return value;
    }

    @Override
    public double getDouble(Frame frame) {
      return real;
    }

    @Override
    public long getLong(Frame frame) {
      return whole;
    }

    @Override
    public int getInt(Frame frame) {
      return (int) whole;
    }

    @Override
    public boolean getBoolean(Frame frame) {
      return whole != 0;
    }
  }

  private record Absent<T>(String port) implements InPort<T> {
    @Override
    public T get(Frame frame) {
      throw new Fault(new NoSuchElementException("the port '" + port + "' is not wired"));
    }

    @Override
    public boolean isSet(Frame frame) {
      return false;
    }
  }

  /** What the user's function throws is a fault, even if the action expects that exception. */
  private record Computed<S, T>(InPort<S> from, Function<? super S, ? extends @Nullable T> function)
      implements InPort<T> {
    @Override
    public T get(Frame frame) {
      T value = apply(from.get(frame));
      if (value == null) {
        throw new Fault(
            new NullPointerException(
                "an input's supplier or function gave null. Give a value, or make the port an Optional."));
      }
      return value;
    }

    @Override
    public boolean isSet(Frame frame) {
      return find(frame).isPresent();
    }

    @Override
    public Optional<T> find(Frame frame) {
      Optional<S> value = from.find(frame);
      return value.isEmpty() ? Optional.empty() : Optional.ofNullable(apply(value.get()));
    }

    private @Nullable T apply(S value) {
      try {
        return function.apply(value);
      } catch (Throwable thrown) {
        throw new Fault(thrown);
      }
    }
  }

  private record Asking<T>() implements Function<Supplier<? extends @Nullable T>, @Nullable T> {
    @Override
    public @Nullable T apply(Supplier<? extends @Nullable T> supplier) {
      return supplier.get();
    }
  }

  private record Measured(InPort<DoubleSupplier> supplier) implements InPort<Double> {
    @Override
    public Double get(Frame frame) {
      return getDouble(frame);
    }

    @Override
    public double getDouble(Frame frame) {
      try {
        return supplier.get(frame).getAsDouble();
      } catch (Throwable thrown) {
        throw new Fault(thrown);
      }
    }
  }

  private record MeasuredFrom<S>(InPort<S> from, ToDoubleFunction<? super S> function)
      implements InPort<Double> {
    @Override
    public Double get(Frame frame) {
      return getDouble(frame);
    }

    @Override
    public boolean isSet(Frame frame) {
      return from.isSet(frame);
    }

    @Override
    public double getDouble(Frame frame) {
      S value = from.get(frame);
      try {
        return function.applyAsDouble(value);
      } catch (Throwable thrown) {
        throw new Fault(thrown);
      }
    }
  }

  private record Either<T>(InPort<T> first, InPort<T> second) implements InPort<T> {
    @Override
    public T get(Frame frame) {
      return first.isSet(frame) ? first.get(frame) : second.get(frame);
    }

    @Override
    public double getDouble(Frame frame) {
      return first.isSet(frame) ? first.getDouble(frame) : second.getDouble(frame);
    }

    @Override
    public long getLong(Frame frame) {
      return first.isSet(frame) ? first.getLong(frame) : second.getLong(frame);
    }

    @Override
    public int getInt(Frame frame) {
      return first.isSet(frame) ? first.getInt(frame) : second.getInt(frame);
    }
  }
}
