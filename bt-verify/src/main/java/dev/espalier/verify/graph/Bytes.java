package dev.espalier.verify.graph;

import dev.espalier.internal.state.Varint;
import java.util.Arrays;

/** A growing row of numbers, each in as few bytes as it needs. */
public final class Bytes {
  private byte[] bytes = new byte[256];
  private int size;

  public void add(long number) {
    ensure(Varint.MAX_BYTES);
    size = Varint.write(number, bytes, size);
  }

  public void addAll(Bytes other) {
    ensure(other.size);
    System.arraycopy(other.bytes, 0, bytes, size, other.size);
    size += other.size;
  }

  public int size() {
    return size;
  }

  public void cutTo(int length) {
    size = length;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  boolean matches(byte[] other) {
    return Arrays.equals(bytes, 0, size, other, 0, other.length);
  }

  int hash() {
    long hash = size;
    for (int i = 0; i < size; i++) {
      hash = (hash + bytes[i]) * 0x9e3779b97f4a7c15L;
    }
    return (int) (hash >>> 32);
  }

  private void ensure(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + more));
    }
  }
}
