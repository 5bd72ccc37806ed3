package dev.espalier.internal.record;

import dev.espalier.internal.state.Varint;
import java.util.Arrays;

/** Appends the fields of docs/recording-format.md to an array, and allocates only to grow that. */
final class Encoder {
  private byte[] bytes;
  private int length;

  Encoder(int capacity) {
    bytes = new byte[capacity];
  }

  /** Gives the array in use. What has been written to it does not change until {@link #clear}. */
  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  void clear() {
    length = 0;
  }

  Encoder number(long number) {
    makeRoom(Varint.MAX_BYTES);
    length = Varint.write(number, bytes, length);
    return this;
  }

  /** Writes a number in at least two bytes, which spares a branch that is hard to predict. */
  Encoder wideNumber(long number) {
    if (number >>> 14 != 0) {
      return number(number);
    }
    makeRoom(2);
    bytes[length] = (byte) (number | 0x80);
    bytes[length + 1] = (byte) (number >>> 7);
    length += 2;
    return this;
  }

  Encoder flag(boolean flag) {
    return number(flag ? 1 : 0);
  }

  Encoder block(byte[] block) {
    number(block.length).makeRoom(block.length);
    System.arraycopy(block, 0, bytes, length, block.length);
    length += block.length;
    return this;
  }

  /** Writes UTF-8 itself, as a segment's state repeats texts in the middle of a steady tick. */
  Encoder text(String text) {
    int size = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      size += sizeOf(characterAt(text, i));
    }
    number(size).makeRoom(size);
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int character = characterAt(text, i);
      int more = sizeOf(character) - 1;
      bytes[length++] = (byte) (more == 0 ? character : 0xff80 >> more | character >> (6 * more));
      while (more-- > 0) {
        bytes[length++] = (byte) (0x80 | ((character >> (6 * more)) & 0x3f));
      }
    }
    return this;
  }

  private static int characterAt(String text, int index) {
    int character = text.codePointAt(index);
    return character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE
        ? '?'
        : character;
  }

  private static int sizeOf(int character) {
    return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  }

  void makeRoom(int more) {
    if (bytes.length - length < more) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, length + length / 2));
    }
  }
}
