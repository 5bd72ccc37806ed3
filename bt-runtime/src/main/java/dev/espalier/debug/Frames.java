package dev.espalier.debug;

import java.util.zip.CRC32;

/** The outer layer of docs/recording-format.md: a first line, then checked frames. */
final class Frames {
  static final String MAGIC = "espalier-recording ";
  static final int VERSION = 1;
  static final int TREE = 'T';
  static final int SEGMENT = 'S';
  static final int MORE = '+';
  static final int GAP = 'G';
  static final int END = 'E';
  static final int HEAD = 3;
  static final int TAIL = 4;
  static final int MAX_PAYLOAD = 0xffff;

  private Frames() {}

  static int checksum(byte[] frame, int payload) {
    CRC32 crc = new CRC32();
    crc.update(frame, 0, HEAD + payload);
    return (int) crc.getValue();
  }
}
