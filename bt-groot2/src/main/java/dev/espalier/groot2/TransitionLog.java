package dev.espalier.groot2;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The latest changes of status, while a client records. It is a ring with no lock: the tree adds to
 * it and never waits, and the server's thread does all else.
 */
final class TransitionLog {
  /** As many as BehaviorTree.CPP keeps. */
  static final int KEPT = 1000;

  /** Larger, so that the tree seldom overwrites what is being read. */
  private static final int RING = 4096;

  private static final int RECORD_BYTES = 9;

  private final AtomicLongArray nanos = new AtomicLongArray(RING);
  private final AtomicIntegerArray changes = new AtomicIntegerArray(RING);
  private volatile boolean recording;
  private volatile long added;
  private long drained;
  private long startNanos;

  void add(int uid, int status) {
    if (recording) {
      long count = added;
      nanos.lazySet(slot(count), System.nanoTime());
      changes.lazySet(slot(count), uid << 8 | status);
      added = count + 1;
    }
  }

  void start() {
    startNanos = System.nanoTime();
    drained = added;
    recording = true;
  }

  void stop() {
    recording = false;
  }

  /** Takes the records: 48 bits of microseconds since the start, 16 of UID and 8 of status. */
  byte[] drain() {
    long end = added;
    long first = Math.max(drained, end - KEPT);
    ByteBuffer out = ByteBuffer.allocate((int) (end - first) * RECORD_BYTES).order(LITTLE_ENDIAN);
    for (long i = first; i < end; i++) {
      long micros = Math.max(0, nanos.get(slot(i)) - startNanos) / 1000;
      int change = changes.get(slot(i));
      out.putInt((int) micros).putShort((short) (micros >> 32));
      out.putShort((short) (change >> 8)).put((byte) change);
    }
    drained = end;
    long overwritten = Math.min(Math.max(0, added + 1 - RING - first), end - first);
    return Arrays.copyOfRange(out.array(), (int) overwritten * RECORD_BYTES, out.position());
  }

  private static int slot(long count) {
    return (int) (count % RING);
  }
}
