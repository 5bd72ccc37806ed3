package dev.espalier.internal.record;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.espalier.debug.Recording;
import dev.espalier.debug.Recording.Ending;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks a recording's file once from end to end, and notes where its blocks lie. */
public final class FrameReader {
  private static final Pattern FIRST_LINE = Pattern.compile(Frames.MAGIC + "(\\d{1,9})(\r?)\n");
  private static final int MAX_BLOCK = 1 << 30;

  /** A frame and those that continue it. Its number is the first that its contents hold. */
  private record Block(int kind, long number, long from, long to) {}

  private final List<Block> blocks = new ArrayList<>();
  private int format;
  private long position;

  /** Whether the writer kept its frames so short that a reader can do without one that is cut. */
  private boolean shortFrames;

  /** Whether the last block ends in a frame that is cut, and is read as far as it goes. */
  private boolean endsInPart;

  private FrameReader() {}

  public static Archive open(Path path) throws IOException {
    FrameReader reader = new FrameReader();
    Ending ending;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(path), 1 << 16)) {
      reader.skipFirstLine(in);
      ending = reader.scan(in);
    }
    RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
    try {
      return reader.assemble(file, ending);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  private void skipFirstLine(InputStream in) throws IOException {
    in.mark(64);
    byte[] bytes = new byte[64];
    String start = new String(bytes, 0, fill(in, bytes, 0, bytes.length), US_ASCII);
    Matcher line = FIRST_LINE.matcher(start);
    if (!line.lookingAt()) {
      throw line.hitEnd()
          ? nothingToRead(Ending.CUT)
          : new IOException("it is not an Espalier recording. A Recorder makes those.");
    }
    if (!line.group(2).isEmpty()) {
      throw new IOException("its line ends were converted. Copy it again, as a binary file.");
    }
    format = Integer.parseInt(line.group(1));
    if (format < 1 || format > Frames.VERSION) {
      throw new IOException(
          String.format(
              "it is in format %s, and this version reads formats 1 to %s. Use a newer Espalier.",
              line.group(1), Frames.VERSION));
    }
    in.reset();
    fill(in, bytes, 0, line.end());
    position = line.end();
  }

  /** Reads this many bytes, or as many as are left, and counts them. Android has no readNBytes. */
  private static int fill(InputStream in, byte[] bytes, int from, int length) throws IOException {
    int count = 0;
    while (count < length) {
      int read = in.read(bytes, from + count, length - count);
      if (read < 0) {
        break;
      }
      count += read;
    }
    return count;
  }

  /**
   * Indexes the frames whose checksum is right. One that runs past the end of the file may have
   * been cut, or its length may be wrong, and then what seems to be its payload is not.
   */
  private Ending scan(InputStream in) throws IOException {
    byte[] frame = new byte[Frames.HEAD + Frames.MAX_PAYLOAD + Frames.TAIL];
    while (fill(in, frame, 0, Frames.HEAD) == Frames.HEAD) {
      int size = Frames.payloadSize(frame, 0);
      if (!mayComeNext(frame[0]) || (frame[0] == Frames.END && size != 0)) {
        return Ending.DAMAGED;
      }
      int length = Frames.HEAD + fill(in, frame, Frames.HEAD, size + Frames.TAIL);
      if (!Frames.isSound(frame, 0, length)) {
        boolean isShort = length < Frames.HEAD + size + Frames.TAIL;
        if (!isShort || hasWrongLength(frame, length)) {
          return Ending.DAMAGED;
        }
        if (!shortFrames && frame[0] != Frames.GAP && frame[0] != Frames.END) {
          notePart(frame, Math.min(length, Frames.HEAD + size));
        }
        return Ending.CUT;
      }
      if (frame[0] == Frames.END) {
        return Ending.WHOLE;
      }
      shortFrames |= size == 0;
      note(frame[0], new Decoder(frame, Frames.HEAD, Frames.HEAD + size), length);
    }
    return Ending.CUT;
  }

  /**
   * A frame was not cut if a sound one follows its head, or if all that is left is sound itself.
   */
  private static boolean hasWrongLength(byte[] rest, int length) {
    for (int at = Frames.HEAD + Frames.TAIL; at < length; at++) {
      if (isKind(rest[at]) && Frames.isSound(rest, at, length)) {
        return true;
      }
    }
    byte[] mended = Arrays.copyOf(rest, length);
    ByteBuffer.wrap(mended).putChar(1, (char) (length - Frames.HEAD - Frames.TAIL));
    return Frames.isSound(mended, 0, length);
  }

  private static boolean isKind(int kind) {
    return kind == Frames.SEGMENT
        || kind == Frames.MORE
        || kind == Frames.GAP
        || kind == Frames.END;
  }

  private void notePart(byte[] frame, int length) throws IOException {
    try {
      note(frame[0], new Decoder(frame, Frames.HEAD, length), length);
      endsInPart = true;
    } catch (EOFException tooShort) {
      // Not even its first number is there.
    }
  }

  private boolean mayComeNext(int kind) {
    return blocks.isEmpty() ? kind == Frames.TREE : isKind(kind);
  }

  private void note(int kind, Decoder contents, int length) throws IOException {
    long end = position + length;
    if (kind == Frames.MORE) {
      Block last = blocks.remove(blocks.size() - 1);
      blocks.add(new Block(last.kind, last.number, last.from, end));
    } else {
      blocks.add(new Block(kind, contents.number(), position, end));
    }
    position = end;
  }

  private Archive assemble(RandomAccessFile file, Ending ending) throws IOException {
    List<Archive.Part> parts = new ArrayList<>();
    List<Recording.Gap> gaps = new ArrayList<>();
    for (Block block : blocks) {
      if (block.kind == Frames.SEGMENT) {
        parts.add(new Archive.Part(block.number, () -> contents(file, block)));
      } else if (block.kind == Frames.GAP) {
        Decoder gap = contents(file, block);
        gaps.add(new Recording.Gap(gap.number(), gap.number()));
      }
    }
    if (parts.isEmpty()) {
      throw nothingToRead(ending);
    }
    return new Archive(
        format, Preface.decode(contents(file, blocks.get(0)), format), parts, gaps, ending, file);
  }

  private Decoder contents(RandomAccessFile file, Block block) throws IOException {
    byte[] frames = new byte[Decoder.index(block.to - block.from, MAX_BLOCK)];
    synchronized (file) {
      file.seek(block.from);
      file.readFully(frames);
    }
    ByteArrayOutputStream joined = new ByteArrayOutputStream(frames.length);
    for (int at = 0; at < frames.length; ) {
      boolean part =
          endsInPart
              && block.to == position
              && at + Frames.HEAD + Frames.payloadSize(frames, at) >= frames.length;
      // The file may have changed since it was opened.
      if (!part && !Frames.isSound(frames, at, frames.length)) {
        throw Decoder.damaged();
      }
      int size = Math.min(Frames.payloadSize(frames, at), frames.length - at - Frames.HEAD);
      joined.write(frames, at + Frames.HEAD, size);
      at += Frames.HEAD + size + Frames.TAIL;
    }
    return new Decoder(joined.toByteArray(), 0, joined.size());
  }

  static IOException nothingToRead(Ending ending) {
    return new IOException(
        ending == Ending.DAMAGED
            ? "it is damaged before anything was recorded"
            : "it ends before anything was recorded");
  }
}
