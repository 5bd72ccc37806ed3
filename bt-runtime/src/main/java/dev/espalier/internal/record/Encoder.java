package dev.espalier.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Appends the numbers, texts and values of docs/recording-format.md to an array that grows. */
final class Encoder {
  static final int UNSET = 0;
  static final int TEXT = 1;
  static final int WHOLE = 2;
  static final int REAL = 3;

  private byte[] bytes;
  private int length;

  Encoder(int capacity) {
    bytes = new byte[capacity];
  }

  /** Gives the array in use. What has been written to it never changes. */
  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  Encoder number(long number) {
    makeRoom(10);
    long rest = number;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
    return this;
  }

  Encoder flag(boolean flag) {
    return number(flag ? 1 : 0);
  }

  Encoder text(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    number(encoded.length).makeRoom(encoded.length);
    System.arraycopy(encoded, 0, bytes, length, encoded.length);
    length += encoded.length;
    return this;
  }

  /** Takes null, a Long, a Double or a String. */
  Encoder value(@Nullable Object value) {
    if (value instanceof Long whole) {
      return number(WHOLE).number((whole << 1) ^ (whole >> 63));
    }
    if (value instanceof Double real) {
      // Round numbers end in zero bytes, which cost nothing once they come first.
      return number(REAL).number(Long.reverseBytes(Double.doubleToLongBits(real)));
    }
    return value == null ? number(UNSET) : number(TEXT).text((String) value);
  }

  void makeRoom(int more) {
    if (bytes.length - length < more) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, length + length / 2));
    }
  }
}
