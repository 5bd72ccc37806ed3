package dev.espalier.tools.btlog;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.debug.Mark;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Recording.Ending;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Opens a {@code .btlog} file as a recording. The log does not say where ticks begin, so each of
 * its transitions becomes a tick.
 *
 * <p>The file is a signature, a version, the length and text of the tree's XML, a start time, and
 * then transitions to its end. It has no checksum.
 */
public final class Btlog {
  private static final byte[] SIGNATURE = "BTCPP4-FileLogger2".getBytes(US_ASCII);
  private static final int VERSION = 1;
  private static final int MAX_XML_BYTES = 64 << 20;

  /** 48 bits of microseconds since the start, 16 of UID and 8 of status. */
  private static final int TRANSITION_BYTES = 9;

  /** By the log's code for a status. */
  private static final List<Mark> MARKS =
      List.of(Mark.IDLE, Mark.RUNNING, Mark.SUCCESS, Mark.FAILURE, Mark.SKIPPED);

  private Btlog() {}

  /** Says whether a file is meant to be such a log, by how it begins or else by its name. */
  public static boolean isOne(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE)
          || file.toString().toLowerCase(Locale.ROOT).endsWith(".btlog");
    }
  }

  /**
   * Reads a log as far as it is sound. The recording lies in a temporary file, so that a log of any
   * length takes little memory.
   */
  public static Recording open(Path file) throws IOException {
    Path copy = Files.createTempFile("espalier-", ".btrec");
    copy.toFile().deleteOnExit();
    try {
      convert(file, copy);
      return Recording.open(copy);
    } finally {
      // An open file can be read on after this. Windows refuses, and deletes it at the exit.
      boolean unused = copy.toFile().delete();
    }
  }

  private static void convert(Path file, Path copy) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16);
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy), 1 << 16)) {
      LoggedTree tree = LoggedTree.parse(readXml(in));
      byte[] start = in.readNBytes(Long.BYTES);
      boolean started = start.length == Long.BYTES;
      long startMillis = started ? numbers(start).getLong() / 1000 : 0;
      var recording = new RecordingWriter(out, startMillis, tree.outline());
      recording.end(started ? copyTransitions(in, tree, recording) : Ending.CUT);
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException("cannot open " + file + ": " + e.getMessage(), e);
    }
  }

  private static String readXml(InputStream in) throws IOException {
    byte[] signature = in.readNBytes(SIGNATURE.length);
    if (!Arrays.equals(signature, Arrays.copyOf(SIGNATURE, signature.length))) {
      throw new IOException(
          "it is not a log of BehaviorTree.CPP 4. That library's FileLogger2 makes those.");
    }
    int version = Byte.toUnsignedInt(readTreePart(in, 1)[0]);
    if (version != VERSION) {
      throw new IOException("it is a .btlog of version " + version + ", and only 1 is known");
    }
    long length = Integer.toUnsignedLong(numbers(readTreePart(in, Integer.BYTES)).getInt());
    if (length > MAX_XML_BYTES) {
      throw new IOException(
          "it is damaged, or too large: it gives its tree "
              + length
              + " bytes, and the limit is 64 MB");
    }
    return new String(readTreePart(in, (int) length), UTF_8);
  }

  private static byte[] readTreePart(InputStream in, int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new IOException("it ends before its tree does, so nothing was logged");
    }
    return bytes;
  }

  private static Ending copyTransitions(InputStream in, LoggedTree tree, RecordingWriter recording)
      throws IOException {
    byte[] bytes = new byte[TRANSITION_BYTES];
    ByteBuffer transition = numbers(bytes);
    while (true) {
      int count = in.readNBytes(bytes, 0, bytes.length);
      if (count < bytes.length) {
        return count == 0 ? Ending.WHOLE : Ending.CUT;
      }
      // With its sign: the logger's clock may have been set back.
      long micros = transition.getLong(0) << 16 >> 16;
      int node = tree.nodeWith(transition.getChar(6));
      int status = Byte.toUnsignedInt(bytes[8]);
      if (node < 0 || status >= MARKS.size()) {
        return Ending.DAMAGED;
      }
      Mark mark = MARKS.get(status);
      boolean halted = mark == Mark.IDLE && recording.isRunning(node);
      recording.tick(micros, node, halted ? Mark.HALTED : mark);
    }
  }

  private static ByteBuffer numbers(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
  }
}
