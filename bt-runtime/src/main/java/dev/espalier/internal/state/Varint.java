package dev.espalier.internal.state;

/**
 * Writes a number seven bits to a byte, lowest first, with the top bit set in all but the last.
 * Recordings and snapshots store numbers so, and so this must never change.
 */
public final class Varint {
  public static final int MAX_BYTES = 10;

  private Varint() {}

  /** Writes at {@code start}, where there is room for {@link #MAX_BYTES}, and gives the end. */
  public static int write(long number, byte[] to, int start) {
    int at = start;
    long rest = number;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      to[at++] = (byte) (rest | 0x80);
    }
    to[at] = (byte) rest;
    return at + 1;
  }
}
