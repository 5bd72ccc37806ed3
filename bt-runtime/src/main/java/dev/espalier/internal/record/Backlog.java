package dev.espalier.internal.record;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The newest segments, up to a limit, in buffers that are used again and again.
 *
 * <p>The ticking thread appends, and any other copies. Neither takes a lock or waits: a reader
 * finds out afterwards whether the buffer was taken for a new segment while it copied.
 */
public final class Backlog {
  /** A limit beyond this is filled only as it is needed, which allocates. */
  private static final long MOST_RESERVED = 8 << 20;

  private static final long UNUSED = -1;

  /** The room of one segment. */
  static final class Buffer {
    final Encoder out;
    private final AtomicLong serial = new AtomicLong(UNUSED);

    /** The ticks since the first, and below them the length, that readers may count on. */
    private final AtomicLong published = new AtomicLong();

    private volatile byte[] bytes;

    /** The length of that array, for the writer to compare at less cost. */
    private int room;

    /** Is written before {@link #published}, and read after it. */
    private long firstTick;

    private volatile @Nullable Buffer next;
    private int counted;

    private Buffer(int capacity) {
      out = new Encoder(capacity);
      bytes = out.bytes();
    }

    /** Lets readers see all that has been appended. */
    void publish(long tick) {
      if (room != out.bytes().length) {
        bytes = out.bytes();
        room = bytes.length;
      }
      published.lazySet((tick - firstTick) << Integer.SIZE | out.length());
    }

    /** Gives null if it no longer holds that segment. */
    private @Nullable Segment copy(long wanted, int from) {
      boolean sealed = next != null;
      long end = published.get();
      long first = firstTick;
      byte[] all = bytes;
      int length = Math.min((int) end, all.length);
      byte[] copy = Arrays.copyOfRange(all, Math.min(from, length), length);
      // A write, so that the copy is surely done before the buffer is next taken.
      return serial.compareAndSet(wanted, wanted)
          ? new Segment(wanted, first, first + (end >>> Integer.SIZE), sealed, from, copy)
          : null;
    }
  }

  private final long limit;
  private final ArrayDeque<Buffer> spares = new ArrayDeque<>();
  private int capacity;
  private long held;
  private @Nullable Buffer newest;
  private volatile @Nullable Buffer oldest;

  /** What was last given to a reader, so that one who asks often copies only what is new. */
  private volatile SoftReference<List<Segment>> copied = new SoftReference<>(null);

  public Backlog(long limit) {
    this.limit = limit;
  }

  /** Makes the buffers, so that no tick has to. */
  void reserve(int bytesEach) {
    capacity = bytesEach;
    for (long n = Math.max(2, Math.min(limit, MOST_RESERVED) / bytesEach); n > 0; n--) {
      spares.add(new Buffer(bytesEach));
    }
  }

  /** Gives an empty buffer. It drops the oldest segments to make room, but never the newest. */
  Buffer take() {
    for (Buffer old = oldest; old != null && old.next != null && held + capacity > limit; ) {
      Buffer dropped = old;
      old = dropped.next;
      oldest = old;
      dropped.serial.getAndSet(UNUSED);
      held -= dropped.counted;
      if (spares.isEmpty()) {
        spares.add(dropped);
      }
    }
    Buffer buffer = spares.isEmpty() ? new Buffer(capacity) : spares.remove();
    buffer.next = null;
    buffer.out.clear();
    return buffer;
  }

  /** Adds a buffer that begins with a state, which seals the one before it. */
  void add(Buffer buffer, long tick) {
    Buffer before = newest;
    buffer.firstTick = tick;
    buffer.publish(tick);
    buffer.counted = buffer.out.bytes().length;
    held += buffer.counted;
    buffer.serial.set(before == null ? 0 : before.serial.get() + 1);
    newest = buffer;
    if (before == null) {
      oldest = buffer;
    } else {
      held += before.out.bytes().length - before.counted;
      before.counted = before.out.bytes().length;
      before.next = buffer;
    }
  }

  /** Copies all that is held now. */
  public List<Segment> segments() {
    List<Segment> earlier = Objects.requireNonNullElse(copied.get(), List.of());
    List<Segment> all = new ArrayList<>();
    Reader reader = new Reader();
    Segment segment;
    do {
      segment = reader.next(earlier);
      if (!all.isEmpty() && segment.gapAfter(all.get(all.size() - 1)).isPresent()) {
        all.clear();
      }
      all.add(segment);
    } while (segment.sealed());
    copied = new SoftReference<>(all);
    return all;
  }

  /** Follows the backlog from its oldest segment, once that is there. It is for one thread. */
  public final class Reader {
    private @Nullable Buffer buffer;
    private long serial;
    private int from;

    /**
     * Copies what the present segment has gained. After a sealed one comes the next that is held.
     */
    public Segment next() {
      return next(List.of());
    }

    private Segment next(List<Segment> earlier) {
      while (true) {
        Buffer source = buffer == null ? findOldest() : buffer;
        Segment segment = sealedCopyIn(earlier);
        segment = segment == null ? source.copy(serial, from) : segment;
        if (segment != null && !segment.sealed()) {
          from = segment.end();
          return segment;
        }
        // If the buffer has been taken since, its successor has another serial than this.
        buffer = segment == null ? null : source.next;
        serial++;
        from = 0;
        if (segment != null) {
          return segment;
        }
      }
    }

    private @Nullable Segment sealedCopyIn(List<Segment> earlier) {
      long index = earlier.isEmpty() ? -1 : serial - earlier.get(0).serial();
      return index >= 0 && index < earlier.size() - 1 ? earlier.get((int) index) : null;
    }

    private Buffer findOldest() {
      while (true) {
        Buffer found = Objects.requireNonNull(oldest);
        serial = found.serial.get();
        if (serial != UNUSED && found.equals(oldest)) {
          buffer = found;
          return found;
        }
      }
    }
  }
}
