package dev.espalier.debug;

import dev.espalier.internal.record.Archive;
import dev.espalier.internal.record.FrameWriter;
import dev.espalier.internal.record.Preface;
import dev.espalier.internal.record.Segment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A listener that records the latest part of a tree's run, in a bounded amount of memory. Any
 * thread may read it.
 *
 * <pre>{@code
 * MemoryRecorder recorder = Recorder.inMemory(1_000_000);
 * Tree tree = Tree.builder(root).listener(recorder).build();
 * if (tree.run(ofMillis(20)) == FAILURE) {
 *   recorder.saveTo(Path.of("failure.btrec"));
 * }
 * }</pre>
 */
public class MemoryRecorder extends Recorder {
  /**
   * Makes a recorder as {@link Recorder#inMemory} does, for a subclass that also acts on the tree's
   * events. A method that overrides an event must call {@code super}, or the event is not recorded.
   */
  protected MemoryRecorder(long bytes) {
    super(bytes);
    if (bytes <= 0) {
      throw new IllegalArgumentException("the number of bytes must be positive, not " + bytes);
    }
  }

  /** {@return what is held now; later ticks do not change it} */
  public final Recording recording() {
    return new Recording(Archive.of(journal.share().preface, backlog.segments()));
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
