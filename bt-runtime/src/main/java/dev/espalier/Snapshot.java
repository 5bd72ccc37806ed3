package dev.espalier;

import dev.espalier.internal.life.Ownership;
import dev.espalier.internal.save.SavedState;
import dev.espalier.internal.save.Saver;
import dev.espalier.internal.save.SnapshotFormat;
import dev.espalier.internal.save.Unfit;
import dev.espalier.internal.save.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * A saved copy of a tree's state, from which a tree can go on later. It is taken between ticks. It
 * is immutable, and any number of trees may be restored from it, in this process or another.
 *
 * <pre>{@code
 * tree.save().writeTo(file);
 * Tree next = Tree.builder(root).restore(Snapshot.readFrom(file)).build();
 * }</pre>
 */
public final class Snapshot {
  final SavedState state;
  private final byte[] bytes;

  private Snapshot(SavedState state, byte[] bytes) {
    this.state = state;
    this.bytes = bytes;
  }

  static Snapshot of(Tree tree) {
    if (Ownership.isInside(tree.run)) {
      throw new IllegalStateException(
          "save() was called from one of the tree's own nodes, hooks or listeners. Call it between ticks, or from another thread.");
    }
    // A task keeps what it throws, which would stop the tree if this thread had given up waiting.
    FutureTask<SavedState> saving = new FutureTask<>(() -> Saver.save(tree.run));
    if (!tree.betweenTicks(saving)) {
      throw new IllegalStateException(
          "this tree is closed, which has halted it. Call save() before close().");
    }
    if (saving.cancel(false)) {
      throw new IllegalStateException(
          "the tree cannot be saved: the tick under way did not end within the stop limit.");
    }
    try {
      SavedState state = saving.get();
      return new Snapshot(state, SnapshotFormat.write(state));
    } catch (ExecutionException failed) {
      throw cannotSave(Objects.requireNonNull(failed.getCause()));
    } catch (Unfit | InterruptedException failed) {
      throw cannotSave(failed);
    }
  }

  private static IllegalStateException cannotSave(Throwable why) {
    return why instanceof Unfit
        ? new IllegalStateException(
            "the tree cannot be saved: " + why.getMessage() + ".", why.getCause())
        : new IllegalStateException("the tree cannot be saved: " + why, why);
  }

  /**
   * Reads what {@link #toBytes} gave, in this release or an earlier one.
   *
   * @throws IllegalArgumentException if the bytes are cut short, damaged or from a newer release
   */
  public static Snapshot fromBytes(byte[] bytes) {
    try {
      return read(bytes.clone());
    } catch (Unfit unfit) {
      throw new IllegalArgumentException(
          "the snapshot cannot be read: " + unfit.getMessage() + ".");
    }
  }

  /**
   * Reads what {@link #writeTo} wrote.
   *
   * @throws IOException if the file is missing, cut short, damaged or from a newer release
   */
  public static Snapshot readFrom(Path file) throws IOException {
    if (Files.size(file) > SnapshotFormat.MAX_BYTES) {
      throw new IOException(file + " cannot be read: it is larger than any snapshot.");
    }
    try {
      return read(Files.readAllBytes(file));
    } catch (Unfit unfit) {
      throw new IOException(file + " cannot be read: " + unfit.getMessage() + ".");
    }
  }

  private static Snapshot read(byte[] bytes) {
    return new Snapshot(SnapshotFormat.read(bytes), bytes);
  }

  /** {@return the snapshot as bytes, with a checksum} */
  public byte[] toBytes() {
    return bytes.clone();
  }

  /**
   * Replaces a file with this snapshot, whole or not at all, even if the process is killed. It
   * waits for the disk, and any thread may call it.
   *
   * @throws IOException if that fails, which leaves the file as it was
   */
  public void writeTo(Path file) throws IOException {
    WholeFile.replace(file, bytes);
  }

  /** Two snapshots are equal if their bytes are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Snapshot snapshot && Arrays.equals(bytes, snapshot.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  @Override
  public String toString() {
    return "a snapshot of " + bytes.length + " bytes";
  }
}
