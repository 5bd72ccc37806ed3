package dev.espalier.debug;

import java.util.concurrent.atomic.AtomicInteger;

/** A state and the events after it. The ticking thread appends, while any other may read. */
final class Segment {
  /** Counts a recording's segments, so that a missing one is noticed. */
  final long serial;

  final long firstTick;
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
    length.setRelease(contents.length());
  }

  void seal(long lastTick) {
    this.lastTick = lastTick;
  }

  boolean isSealed() {
    return lastTick >= 0;
  }

  long lastTick() {
    return lastTick;
  }

  /** Must be read before {@link #bytes}, which may be replaced by a longer array. */
  int length() {
    return length.getAcquire();
  }

  byte[] bytes() {
    return bytes;
  }
}
