package dev.espalier.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Reads what an {@link Encoder} wrote. It throws {@link EOFException} where that was cut off. */
final class Decoder {
  private final byte[] bytes;
  private final int end;
  private int position;

  Decoder(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.position = from;
    this.end = end;
  }

  boolean hasMore() {
    return position < end;
  }

  long number() throws IOException {
    long number = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      if (!hasMore()) {
        throw new EOFException();
      }
      byte next = bytes[position++];
      number |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return number;
      }
    }
    throw damaged();
  }

  int below(int limit) throws IOException {
    return index(number(), limit);
  }

  <T> T oneOf(List<T> choices) throws IOException {
    return choices.get(below(choices.size()));
  }

  static int index(long number, int limit) throws IOException {
    if (number < 0 || number >= limit) {
      throw damaged();
    }
    return (int) number;
  }

  boolean flag() throws IOException {
    return below(2) == 1;
  }

  String text() throws IOException {
    return new String(block(), UTF_8);
  }

  byte[] block() throws IOException {
    int size = below(Integer.MAX_VALUE);
    if (size > end - position) {
      throw new EOFException();
    }
    position += size;
    return Arrays.copyOfRange(bytes, position - size, position);
  }

  static IOException damaged() {
    return new IOException("it is damaged: its contents do not follow the format");
  }
}
