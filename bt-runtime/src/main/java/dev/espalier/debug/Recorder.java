package dev.espalier.debug;

import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.debug.Event.Turn;
import dev.espalier.internal.record.Backlog;
import dev.espalier.internal.record.FrameWriter;
import dev.espalier.internal.record.Journal;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.OneTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A listener that records a tree's run, so that you can look at it or replay it later. It records
 * the changes of status and the blackboard's writes, for {@link Recording} and the viewer, and all
 * that a {@link dev.espalier.testing.Replay} needs. A tick only appends to memory, and never waits
 * for the disk or a reader.
 *
 * <pre>{@code
 * Tree tree = Tree.builder(root).listener(Recorder.toFile(Path.of("run.btrec"))).build();
 * }</pre>
 *
 * <p>Values are recorded as they are when written, as text of at most 1,000 characters. A {@code
 * toString} of your own is called on a helper thread while the tick waits. If it throws, blocks or
 * is slow, a note is recorded in its place and the tree goes on.
 */
public abstract class Recorder implements TreeListener {
  final Backlog backlog;
  final OneTree<Journal> journal = new OneTree<>("Recorder");

  Recorder(long limit) {
    backlog = new Backlog(limit);
  }

  /**
   * Creates a file and records to it until the tree is closed.
   *
   * @throws java.nio.file.FileAlreadyExistsException if the file exists, since a recording is never
   *     overwritten
   */
  public static FileRecorder toFile(Path file) throws IOException {
    return new FileRecorder(FrameWriter.create(file), FileRecorder.BACKLOG_BYTES);
  }

  /**
   * Keeps the latest moments, in about this many bytes. It always keeps two segments, which take 72
   * KB for a small tree.
   */
  public static MemoryRecorder inMemory(long bytes) {
    return new MemoryRecorder(bytes);
  }

  @Override
  public void attached(Tree tree) {
    journal.attach(() -> new Journal(tree, backlog));
  }

  @Override
  public void overran(Tree tree, Duration late) {
    journal.get().turned(Turn.OVERRAN, Text.duration(late));
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    journal.get().stopped(fault);
  }

  @Override
  public void paused(Tree tree) {
    journal.get().turned(Turn.PAUSED, "");
  }

  @Override
  public void resumed(Tree tree) {
    journal.get().turned(Turn.RESUMED, "");
  }

  @Override
  public void reset(Tree tree) {

    journal.get().noteUnsetKeys();
    journal.get().turned(Turn.RESET, "");
  }

  @Override
  public void rearmed(Tree tree) {
    journal.get().turned(Turn.RESET, "rearm()");
  }

  @Override
  public void closed(Tree tree) {
    journal.get().turned(Turn.CLOSED, "");
  }

  @Override
  public void detached(Tree tree) {
    journal.get().turned(Turn.CLOSED, "detached");
    journal.get().stopFollowing();
  }
}
