package dev.espalier.debug;

import dev.espalier.internal.record.Archive;
import dev.espalier.internal.record.FrameReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A tree's run as a {@link Recorder} recorded it, which you can read tick by tick. It holds an
 * index and reads one segment at a time, so a long file takes little memory. Any number of threads
 * may use it.
 *
 * <pre>{@code
 * try (Recording recording = Recording.open(Path.of("run.btrec"))) {
 *   Moment end = recording.at(recording.lastTick());
 * }
 * }</pre>
 *
 * <p>Tick 0 is the tree as it was built. What came after the last tick, such as the halts of {@code
 * close()}, counts towards {@code lastTick() + 1}.
 */
public final class Recording implements Closeable {
  /**
   * Whether a recording is whole, cut short or damaged at its end. In each case all the whole
   * frames before that can be read.
   *
   * <pre>{@code
   * boolean complete = recording.ending() == Recording.Ending.WHOLE;
   * }</pre>
   */
  public enum Ending {
    /** As its recorder meant it to. */
    WHOLE,
    /** Unfinished: its process died or is still writing, or the length of a late frame is wrong. */
    CUT,
    /** At bytes that are not those that were written. */
    DAMAGED
  }

  /**
   * A range of ticks whose events were dropped from a recording. The first and the last may have
   * kept some.
   *
   * <pre>{@code
   * for (Recording.Gap gap : recording.gaps()) {
   *   System.out.println("Lost ticks " + gap.from() + " to " + gap.to());
   * }
   * }</pre>
   */
  public static final class Gap {
    private final long from;
    private final long to;

    /** Takes the value of each accessor. */
    public Gap(long from, long to) {
      this.from = from;
      this.to = to;
    }

    /** {@return the first tick} */
    public long from() {
      return from;
    }

    /** {@return the last tick} */
    public long to() {
      return to;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Gap that && from == that.from && to == that.to;
    }

    @Override
    public int hashCode() {
      return Objects.hash(from, to);
    }

    @Override
    public String toString() {
      return String.format("Gap[from=%s, to=%s]", from, to);
    }
  }

  static {
    Archive.findWith(recording -> recording.archive);
  }

  private final Archive archive;

  Recording(Archive archive) {
    this.archive = archive;
  }

  /**
   * Opens a file, as far as it has been written.
   *
   * @throws IOException if it is not a recording that this version can read; the message says why
   */
  public static Recording open(Path file) throws IOException {
    try {
      return new Recording(FrameReader.open(file));
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException("cannot open " + file + ": " + e.getMessage(), e);
    }
  }

  /** {@return the tree} */
  public Outline outline() {
    return archive.preface.outline();
  }

  /** {@return when the tree was built, by the clock of its machine} */
  public Instant start() {
    return archive.preface.time();
  }

  /** {@return the earliest tick that is held: 0, unless the beginning was dropped} */
  public long firstTick() {
    return archive.firstTick();
  }

  /** {@return the latest tick that began} */
  public long lastTick() {
    return archive.lastTick;
  }

  /** {@return the ticks whose events were dropped, in order} */
  public List<Gap> gaps() {
    return archive.gaps;
  }

  /** {@return how the recording ends} */
  public Ending ending() {
    return archive.ending;
  }

  /**
   * {@return the tree at the end of a tick; if that is not held, the last before it, or the first}
   */
  public Moment at(long tick) {
    long held = Math.max(tick, firstTick());
    return archive.play(archive.segmentAt(held), held, event -> {}).moment();
  }

  /** Hands over the events of these ticks, both included, in order. */
  public void replay(long from, long to, Consumer<Event> events) {
    for (int segment = archive.segmentBefore(from); segment <= archive.segmentAt(to); segment++) {
      replaySegment(segment, from, to, events);
    }
  }

  /** {@return the first tick after this one that has such an event} */
  public OptionalLong next(long tick, Predicate<Event> wanted) {
    for (int segment = archive.segmentAt(tick); segment < archive.segmentCount(); segment++) {
      List<Long> found = ticksWith(wanted, segment, tick + 1, Long.MAX_VALUE);
      if (!found.isEmpty()) {
        return OptionalLong.of(found.get(0));
      }
    }
    return OptionalLong.empty();
  }

  /** {@return the last tick before this one that has such an event} */
  public OptionalLong previous(long tick, Predicate<Event> wanted) {
    for (int segment = archive.segmentBefore(tick); segment >= 0; segment--) {
      List<Long> found = ticksWith(wanted, segment, 0, tick - 1);
      if (!found.isEmpty()) {
        return OptionalLong.of(found.get(found.size() - 1));
      }
    }
    return OptionalLong.empty();
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }

  private List<Long> ticksWith(Predicate<Event> wanted, int segment, long from, long to) {
    List<Event> events = new ArrayList<>();
    replaySegment(segment, from, to, events::add);
    return events.stream().filter(wanted).map(Event::tick).toList();
  }

  private void replaySegment(int segment, long from, long to, Consumer<Event> events) {
    archive.play(
        segment,
        to,
        event -> {
          if (event.tick() >= from && event.tick() <= to) {
            events.accept(event);
          }
        });
  }
}
