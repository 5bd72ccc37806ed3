package dev.espalier.debug;

import dev.espalier.Tree;
import dev.espalier.internal.life.Exit;
import dev.espalier.internal.platform.Platform;
import dev.espalier.internal.record.Backlog;
import dev.espalier.internal.record.FrameWriter;
import dev.espalier.internal.record.Segment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A listener that records a tree's run to a file. A thread of its own brings the file up to date
 * every 20 ms. If the disk falls 8 MB behind, the oldest events that wait are dropped, and the
 * recording says which ticks. If writing fails, that is logged and the tree goes on; closing then
 * throws.
 *
 * <pre>{@code
 * Tree tree = Tree.builder(root).listener(Recorder.toFile(Path.of("run.btrec"))).build();
 * }</pre>
 */
public final class FileRecorder extends Recorder implements AutoCloseable {
  static final long BACKLOG_BYTES = 8 << 20;
  private static final Duration PERIOD = Duration.ofMillis(20);
  private static final Duration SYNC_PERIOD = Duration.ofSeconds(1);
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final FrameWriter file;
  private final Thread writer = new Thread(this::writeUntilClosed, "espalier-recorder");
  private final Thread atExit = new Thread(this::finishAtExit, "espalier-recorder-exit");
  private volatile boolean closing;
  private volatile @Nullable IOException failure;
  private final Backlog.Reader unwritten = backlog.new Reader();

  FileRecorder(FrameWriter file, long limit) {
    super(limit);
    this.file = file;
    writer.setDaemon(true);
  }

  @Override
  public synchronized void attached(Tree tree) {
    if (closing) {
      throw new IllegalStateException("this Recorder is closed. Make one for each tree.");
    }
    super.attached(tree);
    try {
      // Done here, so that the file opens however soon the process dies.
      file.begin(journal.get().preface);
      catchUp();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot record to " + file, e);
    }
    writer.start();
    Runtime.getRuntime().addShutdownHook(atExit);
  }

  @Override
  public void closed(Tree tree) {
    super.closed(tree);
    close();
  }

  @Override
  public void detached(Tree tree) {
    super.detached(tree);
    close();
  }

  /**
   * Ends the recording, and waits up to ten seconds for it to be written. Closing the tree does
   * this too. Closing again does nothing.
   *
   * @throws UncheckedIOException if the file lacks something because writing failed
   */
  @Override
  public synchronized void close() {
    if (closing) {
      return;
    }
    finish();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException exiting) {
      // The hook has nothing left to do.
    }
    try {
      if (writer.isAlive()) {
        throw new IOException("the disk took more than " + PATIENCE.toSeconds() + " seconds");
      }
      file.close();
      if (failure != null) {
        throw failure;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("the recording " + file + " is incomplete: " + e, e);
    }
  }

  /** Shutdown hooks run side by side, and the recording must hold the halts that the exit makes. */
  private void finishAtExit() {
    Exit.stopAllTrees();
    finish();
  }

  /** A tree is often closed because its thread was interrupted, which must not lose the end. */
  private void finish() {
    closing = true;
    LockSupport.unpark(writer);
    boolean interrupted = Thread.interrupted();
    try {
      writer.join(PATIENCE.toMillis());
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void writeUntilClosed() {
    try (file) {
      long synced = System.nanoTime();
      while (!closing) {
        LockSupport.parkNanos(PERIOD.toNanos());
        catchUp();
        if (System.nanoTime() - synced > SYNC_PERIOD.toNanos()) {
          file.sync();
          synced = System.nanoTime();
        }
      }
      catchUp();
      file.end();
    } catch (IOException e) {
      failure = e;
      Platform.warn("recording to " + file + " has stopped", e);
    }
  }

  private void catchUp() throws IOException {
    Segment segment;
    do {
      segment = unwritten.next();
      file.catchUp(segment);
    } while (segment.sealed());
  }
}
