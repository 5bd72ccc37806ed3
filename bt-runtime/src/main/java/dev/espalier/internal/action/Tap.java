package dev.espalier.internal.action;

import dev.espalier.Input;
import dev.espalier.Output;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Run;
import dev.espalier.ports.Cell;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import dev.espalier.ports.Variable;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A port that an action's own code uses while it runs, perhaps on another thread.
 *
 * <p>That code only ever touches a box. The ticking thread fills or empties the box around each
 * call, and forgets it when the run ends, which is how a late write is dropped.
 */
interface Tap {
  default void beforeCall(Run run) {}

  default void afterCall(Run run) {}

  /** A tap with the type of its handle. */
  interface Opening<H> extends Tap {
    H open(Run run);
  }

  static <T> Opening<Input<T>> in(InPort<T> port, Variable<Box<T>> box) {
    return new In<>(port, box);
  }

  static <T> Opening<Output<T>> out(OutPort<T> port, Variable<Box<T>> box) {
    return new Out<>(port, box);
  }

  /** Gives each run a new handle. */
  record Open<H>(Opening<H> tap, Cell<H> handle) implements Preparation {
    static {
      Preload.classes(Box.class, Tapped.class, Source.Supplied.class);
    }

    @Override
    public void apply(Run run) {
      handle.set(run, tap.open(run));
    }
  }

  /** The latest value, as the action's own code sees it. */
  final class Box<T> implements Supplier<T>, Output<T> {
    private volatile @Nullable T value;

    @Override
    public T get() {
      return Objects.requireNonNull(value);
    }

    @Override
    public synchronized void set(T next) {
      value = Objects.requireNonNull(next, "an output cannot be null");
    }

    @Nullable T take() {
      return value == null ? null : takeLocked();
    }

    private synchronized @Nullable T takeLocked() {
      T taken = value;
      value = null;
      return taken;
    }
  }

  record In<T>(InPort<T> port, Variable<Box<T>> box) implements Opening<Input<T>> {
    @Override
    public Input<T> open(Run run) {
      Box<T> latest = new Box<>();
      latest.set(port.get(run));
      box.set(run, latest);
      return Input.from(latest);
    }

    @Override
    public void beforeCall(Run run) {
      Objects.requireNonNull(box.get(run)).set(port.get(run));
    }
  }

  record Out<T>(OutPort<T> port, Variable<Box<T>> box) implements Opening<Output<T>> {
    @Override
    public Output<T> open(Run run) {
      Box<T> pending = new Box<>();
      box.set(run, pending);
      return pending;
    }

    @Override
    public void afterCall(Run run) {
      T value = Objects.requireNonNull(box.get(run)).take();
      if (value != null) {
        port.set(run, value);
      }
    }
  }

  /** Work that has taps. */
  record Tapped(Work work, List<Tap> taps) implements Work {
    @Override
    public int start(Run run) throws Throwable {
      try {
        return work.start(run);
      } finally {
        flush(run);
      }
    }

    @Override
    public int poll(Run run) throws Throwable {
      for (int i = 0; i < taps.size(); i++) {
        taps.get(i).beforeCall(run);
      }
      try {
        return work.poll(run);
      } finally {
        flush(run);
      }
    }

    @Override
    public void cancel(Run run) throws Throwable {
      work.cancel(run);
    }

    @Override
    public boolean canBeCancelled() {
      return work.canBeCancelled();
    }

    @Override
    public void afterHooks(Run run, Stops stops) {
      work.afterHooks(run, stops);
    }

    private void flush(Run run) {
      for (int i = 0; i < taps.size(); i++) {
        taps.get(i).afterCall(run);
      }
    }
  }
}
