package dev.espalier.internal.record;

import dev.espalier.debug.Recording;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A state and the events after it. The ticking thread appends, while any other may read. */
public final class Segment {
  /** Counts a recording's segments, so that a missing one is noticed. */
  final long serial;

  public final long firstTick;
  private final AtomicInteger length = new AtomicInteger();
  private volatile byte[] bytes;
  private volatile long lastTick = -1;

  Segment(long serial, long firstTick, Encoder contents) {
    this.serial = serial;
    this.firstTick = firstTick;
    this.bytes = contents.bytes();
    publish(contents);
  }

  /** Lets readers see all that has been appended. */
  void publish(Encoder contents) {
    if (bytes != contents.bytes()) {
      bytes = contents.bytes();
    }
    length.lazySet(contents.length());
  }

  void seal(long lastTick) {
    this.lastTick = lastTick;
  }

  public boolean isSealed() {
    return lastTick >= 0;
  }

  /** Gives the ticks that were dropped since the previous segment, or since the start if null. */
  Optional<Recording.Gap> gapAfter(@Nullable Segment previous) {
    return serial == (previous == null ? 0 : previous.serial + 1)
        ? Optional.empty()
        : Optional.of(new Recording.Gap(previous == null ? 0 : previous.lastTick, firstTick));
  }

  /** Must be read before {@link #bytes}, which may be replaced by a longer array. */
  public int length() {
    return length.get();
  }

  byte[] bytes() {
    return bytes;
  }
}
