package dev.espalier.internal.record;

import dev.espalier.debug.Event;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Recording.Ending;
import dev.espalier.debug.Recording.Gap;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An index of a recording's segments, which are in a file or in memory and are read on demand. */
public final class Archive implements Closeable {
  interface Contents {
    Decoder read() throws IOException;
  }

  /** A segment, wherever it is kept. */
  record Part(long firstTick, Contents contents) {}

  private static volatile @Nullable Function<Recording, Archive> ofRecording;

  public final Preface preface;
  public final List<Gap> gaps;
  public final Ending ending;
  public final long lastTick;
  public final int format;
  private final List<Part> parts;
  private final Closeable source;

  Archive(
      int format,
      Preface preface,
      List<Part> parts,
      List<Gap> gaps,
      Ending ending,
      Closeable source)
      throws IOException {
    this.format = format;
    this.preface = preface;
    this.parts = new ArrayList<>(parts);
    this.gaps = List.copyOf(gaps);
    this.ending = ending;
    this.source = source;
    RecordedState end = playLastPart();
    lastTick = end.between ? end.tick - 1 : end.tick;
  }

  /** Indexes what these segments hold now. What is appended later is left out. */
  public static Archive of(Preface preface, List<Segment> segments) {
    List<Part> parts = new ArrayList<>();
    List<Gap> gaps = new ArrayList<>();
    Segment previous = null;
    for (Segment segment : segments) {
      segment.gapAfter(previous).ifPresent(gaps::add);
      parts.add(
          new Part(segment.firstTick(), () -> new Decoder(segment.bytes(), 0, segment.end())));
      previous = segment;
    }
    try {
      return new Archive(Frames.VERSION, preface, parts, gaps, Ending.WHOLE, () -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long firstTick() {
    return parts.get(0).firstTick;
  }

  public int segmentCount() {
    return parts.size();
  }

  /** Says how a recording's archive is found, which only the recording's own package can. */
  public static void findWith(Function<Recording, Archive> finder) {
    ofRecording = finder;
  }

  public static Archive of(Recording recording) {
    return Objects.requireNonNull(ofRecording).apply(recording);
  }

  public EventReader read(int segment) throws IOException {
    return new EventReader(parts.get(segment).contents.read(), format, size());
  }

  /** Plays a segment to the end of a tick, and returns the state at that point. */
  public RecordedState play(int segment, long tick, Consumer<Event> events) {
    try {
      return RecordedState.play(read(segment), tick, events);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the recording: " + e.getMessage(), e);
    }
  }

  /** A segment may begin in the middle of a tick, whose first events are then in an earlier one. */
  public int segmentBefore(long tick) {
    return segmentAt(Math.max(tick, 0) - 1);
  }

  /** Finds the last segment that begins no later than this tick, or else the first. */
  public int segmentAt(long tick) {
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

  @Override
  public void close() throws IOException {
    source.close();
  }

  /** A segment that was cut within the state that it begins with is of no use. */
  private RecordedState playLastPart() throws IOException {
    while (!parts.isEmpty()) {
      try {
        return RecordedState.play(read(parts.size() - 1), Long.MAX_VALUE, e -> {});
      } catch (EOFException cut) {
        parts.remove(parts.size() - 1);
      }
    }
    throw FrameReader.nothingToRead(ending);
  }

  private int size() {
    return preface.outline().nodes().size();
  }
}
