package dev.espalier.internal.record;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** The outer layer of docs/recording-format.md: a first line, then checked frames. */
public final class Frames {
  static final String MAGIC = "espalier-recording ";
  static final int VERSION = 2;
  static final int TREE = 'T';
  static final int SEGMENT = 'S';
  static final int MORE = '+';
  static final int GAP = 'G';
  static final int END = 'E';
  public static final int HEAD = 3;
  public static final int TAIL = 4;
  static final int MAX_PAYLOAD = 0xffff;

  private Frames() {}

  public static int payloadSize(byte[] bytes, int frame) {
    return ByteBuffer.wrap(bytes).getChar(frame + 1);
  }

  /** Says whether a frame lies wholly before {@code end}, and has the right checksum. */
  static boolean isSound(byte[] bytes, int frame, int end) {
    int room = end - frame - HEAD - TAIL;
    if (room < 0) {
      return false;
    }
    int size = payloadSize(bytes, frame);
    return size <= room
        && ByteBuffer.wrap(bytes).getInt(frame + HEAD + size) == checksum(bytes, frame, size);
  }

  static int checksum(byte[] bytes, int frame, int payload) {
    CRC32 crc = new CRC32();
    crc.update(bytes, frame, HEAD + payload);
    return (int) crc.getValue();
  }
}
