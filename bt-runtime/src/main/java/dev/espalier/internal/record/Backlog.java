package dev.espalier.internal.record;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The newest segments, up to a limit. It takes no lock, so a reader cannot hold up a tick. */
public final class Backlog {
  private record Held(Segment segment, int bytes) {}

  private final Queue<Held> queue = new ConcurrentLinkedQueue<>();
  private final AtomicLong bytes = new AtomicLong();
  private final long limit;

  public Backlog(long limit) {
    this.limit = limit;
  }

  /** Drops the oldest to make room, but keeps one full segment before the new, empty one. */
  public void add(Segment segment) {
    Held held = new Held(segment, segment.bytes().length);
    queue.add(held);
    bytes.addAndGet(held.bytes);
    for (Held oldest = queue.peek();
        bytes.get() > limit && oldest != null && oldest.segment.serial < segment.serial - 1;
        oldest = queue.peek()) {
      if (queue.remove(oldest)) {
        bytes.addAndGet(-oldest.bytes);
      }
    }
  }

  public @Nullable Segment takeOldest() {
    Held held = queue.poll();
    if (held == null) {
      return null;
    }
    bytes.addAndGet(-held.bytes);
    return held.segment;
  }

  public List<Segment> segments() {
    return queue.stream().map(Held::segment).toList();
  }
}
