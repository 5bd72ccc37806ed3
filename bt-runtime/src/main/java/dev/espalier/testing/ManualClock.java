package dev.espalier.testing;

import dev.espalier.TreeClock;
import dev.espalier.internal.nodes.Timer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A clock that moves only when told to. Under {@link dev.espalier.Tree#run} it jumps to each next
 * tick, so a long mission takes no real time. Any thread may use it.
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
