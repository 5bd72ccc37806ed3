package dev.espalier.testing;

import dev.espalier.TreeClock;
import dev.espalier.internal.nodes.Timer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A clock for tests, which moves only when you tell it to. Under {@link dev.espalier.Tree#run} it
 * jumps to each next tick, so a long mission takes no real time. Any thread may use it.
 *
 * <pre>{@code
 * ManualClock clock = new ManualClock();
 * Tree tree = Tree.builder(waitFor(ofSeconds(2))).clock(clock).build();
 * assertEquals(RUNNING, tree.tick());
 * clock.advance(ofSeconds(2));
 * assertEquals(SUCCESS, tree.tick());
 * }</pre>
 */
public final class ManualClock implements TreeClock {
  private final AtomicLong nanos;

  /** Makes a clock at zero. */
  public ManualClock() {
    this(0);
  }

  /** Makes a clock at any reading, such as one just before it wraps. */
  public ManualClock(long startNanos) {
    nanos = new AtomicLong(startNanos);
  }

  /** Moves the clock on by a duration, which must not be negative. */
  public void advance(Duration duration) {
    nanos.addAndGet(Timer.nanosOf(duration));
  }

  @Override
  public long nanoTime() {
    return nanos.get();
  }

  @Override
  public void idle(long duration) {
    nanos.addAndGet(duration);
  }
}
