package dev.espalier.internal.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ByteSink} wrote. It makes room only for what it has found to be there. */
final class ByteSource {
  private final List<String> names = new ArrayList<>();
  private final byte[] bytes;
  private final int end;
  private int position;

  ByteSource(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.position = from;
    this.end = end;
  }

  long count() {
    long count = 0;
    for (int shift = 0; shift < Long.SIZE && position < end; shift += 7) {
      byte next = bytes[position++];
      count |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return count;
      }
    }
    throw Unfit.damaged();
  }

  int below(int limit) {
    long count = count();
    if (count < 0 || count >= limit) {
      throw Unfit.damaged();
    }
    return (int) count;
  }

  long number() {
    long folded = count();
    return (folded >>> 1) ^ -(folded & 1);
  }

  boolean flag() {
    return below(2) == 1;
  }

  /** Reads how many things follow, each of which takes at least a byte. */
  int size() {
    int size = below(Integer.MAX_VALUE);
    if (size > end - position) {
      throw Unfit.damaged();
    }
    return size;
  }

  String text() {
    char[] text = new char[size()];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) below(Character.MAX_VALUE + 1);
    }
    return new String(text);
  }

  String name() {
    int earlier = below(names.size() + 1);
    if (earlier == 0) {
      names.add(text());
    }
    return names.get((earlier == 0 ? names.size() : earlier) - 1);
  }

  byte[] block() {
    int size = size();
    position += size;
    return Arrays.copyOfRange(bytes, position - size, position);
  }

  <T extends @Nullable Object> List<T> list(Supplier<T> reader) {
    List<T> items = new ArrayList<>(0);
    for (int left = size(); left > 0; left--) {
      items.add(reader.get());
    }
    return items;
  }

  void expectEnd() {
    if (position != end) {
      throw Unfit.damaged();
    }
  }
}
