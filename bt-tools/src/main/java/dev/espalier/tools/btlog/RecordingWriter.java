package dev.espalier.tools.btlog;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.debug.Mark;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Recording.Ending;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * Writes changes of status in format 1 of docs/recording-format.md. That format is fixed, every
 * release reads it, and it needs no running tree, as a {@code Recorder} does.
 */
final class RecordingWriter {
  private static final int MAX_PAYLOAD = 0xffff;
  private static final int SEGMENT_BYTES = 32 << 10;
  private static final int TICK_TAG = 1;
  private static final int FIRST_MARK_TAG = 8;

  private final OutputStream out;
  private final ByteArrayOutputStream block = new ByteArrayOutputStream();

  /** By node, its latest mark other than IDLE, and whether it has stayed so. */
  private final Mark[] last;

  private final boolean[] current;
  private final long[] since;
  private final long[] failedAt;
  private long tick;
  private long micros;
  private int segmentLimit;

  RecordingWriter(OutputStream out, long startMillis, Outline tree) throws IOException {
    this.out = out;
    int size = tree.nodes().size();
    last = new Mark[size];
    Arrays.fill(last, Mark.IDLE);
    current = new boolean[size];
    since = new long[size];
    failedAt = new long[size];
    out.write("espalier-recording 1\n".getBytes(US_ASCII));
    numbers(Math.max(0, startMillis), size);
    tree.nodes().forEach(this::describe);
    endBlock('T');
    beginSegment();
  }

  boolean isRunning(int node) {
    return current[node] && last[node] == Mark.RUNNING;
  }

  /** Adds a tick in which one node changes. Time in a recording never goes back. */
  void tick(long atMicros, int node, Mark mark) throws IOException {
    if (block.size() > segmentLimit) {
      endBlock('S');
      beginSegment();
    }
    long passed = Math.max(0, atMicros - micros);
    micros += passed;
    tick++;
    number(passed << 4 | TICK_TAG);
    number((long) node << 4 | (FIRST_MARK_TAG + code(mark)));
    current[node] = mark != Mark.IDLE;
    if (mark != Mark.IDLE) {
      last[node] = mark;
      since[node] = tick;
    }
    if (mark == Mark.FAILURE) {
      failedAt[node] = tick;
    }
  }

  /** A recording that has no end is cut, and one whose end is not empty is damaged. */
  void end(Ending ending) throws IOException {
    endBlock('S');
    if (ending == Ending.DAMAGED) {
      number(0);
    }
    if (ending != Ending.CUT) {
      endBlock('E');
    }
  }

  private void describe(Outline.Item node) {
    number(node.parent() + 1L);
    text(node.name());
    text(node.kind());
    number(code(node.shape()));
    text(node.place());
    number(node.ports().size());
    for (Outline.Port port : node.ports()) {
      text(port.name());
      text(port.wiring());
      numbers(port.output() ? 1 : 0, port.key() + 1L);
    }
  }

  private void beginSegment() {
    // The zeros: not between ticks, not paused, not stopped, and no keys.
    numbers(tick, 0, micros, 0, 0, 0);
    for (int node = 0; node < last.length; node++) {
      if (last[node] != Mark.IDLE) {
        numbers(node + 1L, code(last[node]), current[node] ? 1 : 0, since[node], failedAt[node]);
        text("");
      }
    }
    number(0);
    segmentLimit = 2 * block.size() + SEGMENT_BYTES;
  }

  @SuppressWarnings("EnumOrdinal") // The format numbers marks and shapes in their order.
  private static int code(Enum<?> constant) {
    return constant.ordinal();
  }

  private void text(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    number(utf8.length);
    block.writeBytes(utf8);
  }

  private void numbers(long... values) {
    for (long value : values) {
      number(value);
    }
  }

  private void number(long value) {
    long rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      block.write((int) rest | 0x80);
    }
    block.write((int) rest);
  }

  private void endBlock(char kind) throws IOException {
    byte[] bytes = block.toByteArray();
    block.reset();
    int at = 0;
    do {
      int size = Math.min(bytes.length - at, MAX_PAYLOAD);
      ByteBuffer frame = ByteBuffer.allocate(1 + Short.BYTES + size + Integer.BYTES);
      frame.put((byte) (at == 0 ? kind : '+')).putShort((short) size).put(bytes, at, size);
      var crc = new CRC32();
      crc.update(frame.array(), 0, frame.position());
      out.write(frame.putInt((int) crc.getValue()).array());
      at += size;
    } while (at < bytes.length);
  }
}
