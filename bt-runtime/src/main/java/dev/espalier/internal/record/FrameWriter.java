package dev.espalier.internal.record;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.espalier.debug.Recording;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a recording's file. */
public final class FrameWriter implements Closeable {
  /** A reader loses the whole of a frame that is cut or damaged, so frames are kept short. */
  public static final int PAYLOAD = 256;

  private final String name;
  private final OutputStream out;
  private final Flushable disk;
  private final ByteBuffer frames = ByteBuffer.allocate(1 << 16);
  private @Nullable Segment segment;
  private int written;
  private boolean unsynced;

  public FrameWriter(String name, OutputStream out, Flushable disk) {
    this.name = name;
    this.out = out;
    this.disk = disk;
  }

  public static FrameWriter create(Path file) throws IOException {
    try {
      Files.createFile(file);
    } catch (FileAlreadyExistsException e) {
      throw new FileAlreadyExistsException(
          file.toString(), null, "a recording never overwrites a file. Choose another name.");
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    }
    // A channel would close itself if the writing thread were interrupted.
    FileOutputStream out = new FileOutputStream(file.toFile(), true);
    return new FrameWriter(file.toString(), out, out.getFD()::sync);
  }

  public void begin(Preface preface) throws IOException {
    out.write((Frames.MAGIC + Frames.VERSION + "\n").getBytes(US_ASCII));
    write(Frames.TREE, preface.encode());
    // An empty frame here tells readers that all frames are short.
    write(Frames.MORE, new Encoder(0));
  }

  /** Writes what the segment has gained since the last call. */
  public void catchUp(Segment next) throws IOException {
    if (segment == null || next.serial() != segment.serial()) {
      Optional<Recording.Gap> gap = next.gapAfter(segment);
      if (gap.isPresent()) {
        write(Frames.GAP, new Encoder(20).number(gap.get().from()).number(gap.get().to()));
      }
      written = 0;
    }
    segment = next;
    if (next.end() > written) {
      int kind = written == 0 ? Frames.SEGMENT : Frames.MORE;
      write(kind, next.bytes(), written - next.from(), next.bytes().length);
      written = next.end();
    }
  }

  public void end() throws IOException {
    write(Frames.END, new Encoder(0));
    sync();
  }

  /** Makes what has been written survive a loss of power. */
  public void sync() throws IOException {
    if (unsynced) {
      disk.flush();
      unsynced = false;
    }
  }

  private void write(int kind, Encoder block) throws IOException {
    write(kind, block.bytes(), 0, block.length());
  }

  private void write(int kind, byte[] bytes, int from, int to) throws IOException {
    int at = from;
    frames.clear();
    do {
      int size = Math.min(to - at, PAYLOAD);
      int start = frames.position();
      frames.put((byte) (at == from ? kind : Frames.MORE)).putShort((short) size);
      frames.put(bytes, at, size).putInt(Frames.checksum(frames.array(), start, size));
      at += size;
      if (at == to || frames.remaining() < Frames.HEAD + PAYLOAD + Frames.TAIL) {
        out.write(frames.array(), 0, frames.position());
        frames.clear();
      }
    } while (at < to);
    unsynced = true;
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  @Override
  public String toString() {
    return name;
  }
}
