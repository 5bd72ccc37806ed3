package dev.espalier.internal.action;

import dev.espalier.internal.run.Run;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import dev.espalier.ports.Variable;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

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

  record In<T, H>(InPort<T> port, Variable<AtomicReference<T>> box, Function<Supplier<T>, H> handle)
      implements Opening<H> {
    @Override
    public H open(Run run) {
      AtomicReference<T> latest = new AtomicReference<>(port.get(run));
      box.set(run, latest);
      return handle.apply(() -> Objects.requireNonNull(latest.get()));
    }

    @Override
    public void beforeCall(Run run) {
      Objects.requireNonNull(box.get(run)).set(port.get(run));
    }
  }

  record Out<T, H>(
      OutPort<T> port, Variable<AtomicReference<T>> box, Function<Consumer<T>, H> handle)
      implements Opening<H> {
    @Override
    public H open(Run run) {
      AtomicReference<T> pending = new AtomicReference<>();
      box.set(run, pending);
      return handle.apply(
          value -> pending.set(Objects.requireNonNull(value, "an output cannot be null")));
    }

    @Override
    public void afterCall(Run run) {
      T value = Objects.requireNonNull(box.get(run)).getAndSet(null);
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
