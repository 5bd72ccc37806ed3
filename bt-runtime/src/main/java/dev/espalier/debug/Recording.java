package dev.espalier.debug;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Recorder} recorded. It holds an index and reads one segment at a time, so a long
 * file takes little memory. Any number of threads may use it.
 *
 * <p>Tick 0 is the tree as it was built. What came after the last tick, such as the halts of {@code
 * close()}, counts towards {@code lastTick() + 1}.
 */
public final class Recording implements Closeable {
  /** How a recording ends. In each case all the whole frames before that can be read. */
  public enum Ending {
    /** As its recorder meant it to. */
    WHOLE,
    /** In mid-air: its process died or is still writing, or the length of a late frame is wrong. */
    CUT,
    /** At bytes that are not those that were written. */
    DAMAGED
  }

  /**
   * Ticks whose events were dropped. The first and the last may have kept some.
   *
   * @param from the first tick
   * @param to the last tick
   */
  public record Gap(long from, long to) {
    static Optional<Gap> between(@Nullable Segment previous, Segment next) {
      return next.serial == (previous == null ? 0 : previous.serial + 1)
          ? Optional.empty()
          : Optional.of(new Gap(previous == null ? 0 : previous.lastTick(), next.firstTick));
    }
  }

  interface Contents {
    Decoder read() throws IOException;
  }

  /** A segment, wherever it is kept. */
  record Part(long firstTick, Contents contents) {}

  private final Preface preface;
  private final List<Part> parts;
  private final List<Gap> gaps;
  private final Ending ending;
  private final Closeable source;
  private final long lastTick;

  Recording(Preface preface, List<Part> parts, List<Gap> gaps, Ending ending, Closeable source)
      throws IOException {
    this.preface = preface;
    this.parts = new ArrayList<>(parts);
    this.gaps = List.copyOf(gaps);
    this.ending = ending;
    this.source = source;
    State end = playLastPart();
    lastTick = end.between ? end.tick - 1 : end.tick;
  }

  /**
   * Opens a file, as far as it has been written.
   *
   * @throws IOException if it is not a recording that this version can read; the message says why
   */
  public static Recording open(Path file) throws IOException {
    try {
      return FrameReader.open(file);
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException("cannot open " + file + ": " + e.getMessage(), e);
    }
  }

  /** A segment that was cut within the state that it begins with is of no use. */
  private State playLastPart() throws IOException {
    while (!parts.isEmpty()) {
      try {
        return Playback.play(
            parts.get(parts.size() - 1).contents.read(), size(), Long.MAX_VALUE, e -> {});
      } catch (EOFException cut) {
        parts.remove(parts.size() - 1);
      }
    }
    throw FrameReader.nothingToRead(ending);
  }

  /** {@return the tree} */
  public Outline outline() {
    return preface.outline();
  }

  /** {@return when the tree was built, by the clock of its machine} */
  public Instant start() {
    return preface.start();
  }

  /** {@return the earliest tick that is held: 0, unless the beginning was dropped} */
  public long firstTick() {
    return parts.get(0).firstTick;
  }

  /** {@return the latest tick that began} */
  public long lastTick() {
    return lastTick;
  }

  /** {@return the ticks whose events were dropped, in order} */
  public List<Gap> gaps() {
    return gaps;
  }

  /** {@return how the recording ends} */
  public Ending ending() {
    return ending;
  }

  /**
   * {@return the tree at the end of a tick; if that is not held, the last before it, or the first}
   */
  public Moment at(long tick) {
    long held = Math.max(tick, firstTick());
    return play(partAt(held), held, event -> {}).moment();
  }

  /** Hands over the events of these ticks, both included, in order. */
  public void replay(long from, long to, Consumer<Event> events) {
    for (int part = partBefore(from); part <= partAt(to); part++) {
      replayPart(part, from, to, events);
    }
  }

  /** {@return the first tick after this one that has such an event} */
  public OptionalLong next(long tick, Predicate<Event> wanted) {
    for (int part = partAt(tick); part < parts.size(); part++) {
      List<Long> found = ticksWith(wanted, part, tick + 1, Long.MAX_VALUE);
      if (!found.isEmpty()) {
        return OptionalLong.of(found.get(0));
      }
    }
    return OptionalLong.empty();
  }

  /** {@return the last tick before this one that has such an event} */
  public OptionalLong previous(long tick, Predicate<Event> wanted) {
    for (int part = partBefore(tick); part >= 0; part--) {
      List<Long> found = ticksWith(wanted, part, 0, tick - 1);
      if (!found.isEmpty()) {
        return OptionalLong.of(found.get(found.size() - 1));
      }
    }
    return OptionalLong.empty();
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private List<Long> ticksWith(Predicate<Event> wanted, int part, long from, long to) {
    List<Long> ticks = new ArrayList<>();
    replayPart(
        part,
        from,
        to,
        event -> {
          if (wanted.test(event)) {
            ticks.add(event.tick());
          }
        });
    return ticks;
  }

  private void replayPart(int part, long from, long to, Consumer<Event> events) {
    play(
        part,
        to,
        event -> {
          if (event.tick() >= from && event.tick() <= to) {
            events.accept(event);
          }
        });
  }

  private State play(int part, long tick, Consumer<Event> events) {
    try {
      return Playback.play(parts.get(part).contents.read(), size(), tick, events);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the recording: " + e.getMessage(), e);
    }
  }

  /** A segment may begin in the middle of a tick, whose first events are then in an earlier one. */
  private int partBefore(long tick) {
    return partAt(Math.max(tick, 0) - 1);
  }

  private int partAt(long tick) {
    int low = 0;
    for (int high = parts.size() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (parts.get(middle).firstTick <= tick) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private int size() {
    return outline().nodes().size();
  }
}
