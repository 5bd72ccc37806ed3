package dev.espalier.internal.save;

import dev.espalier.internal.state.Varint;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Appends the numbers and texts of docs/snapshot-format.md to an array that grows. */
final class ByteSink {
  static final int MAX_BYTES = 256 << 20;

  private final Map<String, Integer> names = new HashMap<>();
  private byte[] bytes = new byte[32];
  private int length;

  ByteSink count(long count) {
    makeRoom(Varint.MAX_BYTES);
    length = Varint.write(count, bytes, length);
    return this;
  }

  ByteSink number(long number) {
    return count((number << 1) ^ (number >> 63));
  }

  ByteSink flag(boolean flag) {
    return count(flag ? 1 : 0);
  }

  /** Writes each char, as UTF-8 would spoil a string that was cut inside a surrogate pair. */
  ByteSink text(String text) {
    count(text.length());
    for (int i = 0; i < text.length(); i++) {
      count(text.charAt(i));
    }
    return this;
  }

  /** Writes a text that may come often, and is spelled out only the first time. */
  ByteSink name(String name) {
    Integer earlier = names.putIfAbsent(name, names.size() + 1);
    return earlier == null ? count(0).text(name) : count(earlier);
  }

  ByteSink block(byte[] block) {
    count(block.length).makeRoom(block.length);
    System.arraycopy(block, 0, bytes, length, block.length);
    length += block.length;
    return this;
  }

  <T> ByteSink list(Collection<T> items, Consumer<T> writer) {
    count(items.size());
    items.forEach(writer);
    return this;
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  private void makeRoom(int more) {
    if (more > MAX_BYTES - length) {
      throw new Unfit("it takes more than " + (MAX_BYTES >> 20) + " MB");
    }
    if (bytes.length - length < more) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, Math.min(2 * length, MAX_BYTES)));
    }
  }
}
