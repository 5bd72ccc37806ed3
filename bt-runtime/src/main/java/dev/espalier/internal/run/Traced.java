package dev.espalier.internal.run;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.trace.Answer;
import dev.espalier.internal.trace.Trace;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows a site to the run's {@link Trace}, if a tick has changed its state.
 *
 * @param only the child of a decorator, or -1. Its parent may make it IDLE and stay as it was
 * @param forgets whether the site has several children, which it may make IDLE as it starts
 */
public record Traced(int id, int only, boolean forgets, Step step) implements Step {
  private static final int NO_SITE = -1;
  private static final int NO_ANSWER = 0;

  /**
   * Wraps a site's step.
   *
   * @param answers whether its status is an answer that nothing inside it records
   */
  public static Step of(Site site, Step step, boolean answers) {
    if (answers) {
      return new Asked(site.id, site.number, step);
    }
    int count = site.plan.has(Trait.CHAIN) ? 0 : site.children.length;
    return new Traced(site.id, count == 1 ? site.children[0].id : -1, count > 1, step);
  }

  @Override
  public int tick(Run run) {
    boolean starting = isStarting(run);
    int status = step.tick(run);
    leave(run, starting);
    return status;
  }

  public boolean isStarting(Run run) {
    return forgets && !run.isRunning(id);
  }

  public void leave(Run run, boolean starting) {
    byte[] seen = traceOf(run).seen;
    if (run.state[id] != seen[id] || starting || (only >= 0 && run.state[only] != seen[only])) {
      show(run, id, NO_ANSWER);
    }
  }

  /** Shows a site that has no children to forget, or is a chain, if it has changed. */
  public static void check(Run run, int id, int state) {
    if (traceOf(run).seen[id] != state) {
      show(run, id, NO_ANSWER);
    }
  }

  /** Records what a leaf answered. Only a program that is traced may call this. */
  public static void answer(Run run, int answer) {
    if (!traceOf(run).isExpected(answer)) {
      show(run, NO_SITE, answer);
    }
  }

  /** Shows the trace an answer that it did not expect, a site that may have changed, or both. */
  private static void show(Run run, int id, int answer) {
    if (id < NO_SITE) {
      // Never reached. It keeps this method from being inlined, as in the specialiser's Unit: with
      // it inside, each step would be too large for the JIT to inline into a hot tree.
      var unused =
          new long[] {
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1,
          };
    }
    if (!Dispatcher.isHeard(run)) {
      return;
    }
    Trace trace = traceOf(run);
    if (answer != NO_ANSWER) {
      trace.answered(answer);
    }
    try {
      if (id != NO_SITE) {
        trace.returned(id);
      }
    } catch (Throwable thrown) {
      trace.listenerThrew();
      throw Fault.at(id, thrown);
    }
  }

  @SuppressWarnings("NullAway") // A run has a trace for as long as its program is traced.
  private static Trace traceOf(Run run) {
    return run.listeners.trace;
  }

  /** A leaf whose whole step is its answer. */
  record Asked(int id, int number, Step step) implements Step {
    @Override
    public int tick(Run run) {
      int status = step.tick(run);
      int answer = Answer.of(number, status);
      Trace trace = traceOf(run);
      boolean expected = trace.isExpected(answer);
      if (!expected || trace.seen[id] != status) {
        show(run, id, expected ? NO_ANSWER : answer);
      }
      return status;
    }
  }

  /** An input that the user's code gives, and that a node decides by. */
  record Supplied<T>(int number, int port, InPort<T> input) implements InPort<T> {
    @Override
    public T get(Frame frame) {
      return Objects.requireNonNull(note(frame, input.get(frame)));
    }

    @Override
    public Optional<T> find(Frame frame) {
      Optional<T> found = input.find(frame);
      note(frame, found.orElse(null));
      return found;
    }

    @Override
    public boolean isSet(Frame frame) {
      return note(frame, input.isSet(frame) ? Boolean.TRUE : null) != null;
    }

    @Override
    public double getDouble(Frame frame) {
      double value = input.getDouble(frame);
      Trace trace = ((Run) frame).listeners.traceFor((Run) frame);
      if (trace != null) {
        trace.supplied(number, port, trace.sample().ofDouble(value));
      }
      return value;
    }

    private <V> @Nullable V note(Frame frame, @Nullable V value) {
      Trace trace = ((Run) frame).listeners.traceFor((Run) frame);
      if (trace != null) {
        trace.supplied(number, port, trace.sample().of(value));
      }
      return value;
    }
  }
}
