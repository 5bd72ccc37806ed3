package dev.espalier.debug;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Keeps a tree's latest moments in a bounded amount of memory. Any thread may read them. */
public non-sealed class MemoryRecorder extends Recorder {
  /**
   * Is for the live viewer, which shows what is recorded.
   *
   * @hidden
   */
  protected MemoryRecorder(long bytes) {
    super(bytes);
    if (bytes <= 0) {
      throw new IllegalArgumentException("the number of bytes must be positive, not " + bytes);
    }
  }

  /** {@return what is held now; later ticks do not change it} */
  public final Recording recording() {
    Preface preface = journal.share().preface;
    List<Recording.Part> parts = new ArrayList<>();
    List<Recording.Gap> gaps = new ArrayList<>();
    Segment previous = null;
    for (Segment segment : backlog.segments()) {
      Recording.Gap.between(previous, segment).ifPresent(gaps::add);
      int length = segment.length();
      parts.add(
          new Recording.Part(segment.firstTick, () -> new Decoder(segment.bytes(), 0, length)));
      previous = segment;
    }
    try {
      return new Recording(preface, parts, gaps, Recording.Ending.WHOLE, () -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Writes what is held now to a new file.
   *
   * @throws java.nio.file.FileAlreadyExistsException if the file exists
   */
  public final void saveTo(Path file) throws IOException {
    Preface preface = journal.share().preface;
    List<Segment> segments = backlog.segments();
    try (FrameWriter writer = FrameWriter.create(file)) {
      writer.begin(preface);
      for (Segment segment : segments) {
        writer.catchUp(segment);
      }
      writer.end();
    }
  }
}
