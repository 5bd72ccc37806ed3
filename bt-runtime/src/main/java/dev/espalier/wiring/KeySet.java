package dev.espalier.wiring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * An immutable set of small numbers, as a binary trie over 64-bit words.
 *
 * <p>The analysis keeps several sets for each node, and neighbours' sets differ by a key or two.
 * Plain bit sets would cost nodes times keys, in time and in memory. These share what they have in
 * common, and an operation skips all that its operands share.
 */
final class KeySet {
  static final KeySet EMPTY = new KeySet();

  private final long bits;
  private final KeySet low;
  private final KeySet high;

  private KeySet() {
    bits = 0;
    low = this;
    high = this;
  }

  private KeySet(long bits, KeySet low, KeySet high) {
    this.bits = bits;
    this.low = low;
    this.high = high;
  }

  /** The set of one number below {@code bound}. Sets that are combined must have the same bound. */
  static KeySet of(int number, int bound) {
    var set = new KeySet(1L << number, EMPTY, EMPTY);
    int word = number / Long.SIZE;
    for (int last = (bound - 1) / Long.SIZE; last != 0; last /= 2, word /= 2) {
      set = word % 2 == 0 ? new KeySet(0, set, EMPTY) : new KeySet(0, EMPTY, set);
    }
    return set;
  }

  /** For each set, the union of all the others. */
  static List<KeySet> ofOthers(List<KeySet> sets) {
    KeySet all = EMPTY;
    KeySet repeated = EMPTY;
    for (KeySet own : sets) {
      repeated = repeated.union(all.intersect(own));
      all = all.union(own);
    }
    var others = new ArrayList<KeySet>(sets.size());
    for (KeySet own : sets) {
      others.add(all.minus(own.minus(repeated)));
    }
    return others;
  }

  boolean isEmpty() {
    return this == EMPTY;
  }

  boolean meets(KeySet other) {
    return !intersect(other).isEmpty();
  }

  KeySet union(KeySet other) {
    if (this == other || other.isEmpty()) {
      return this;
    }
    return isEmpty()
        ? other
        : share(other, bits | other.bits, low.union(other.low), high.union(other.high));
  }

  KeySet intersect(KeySet other) {
    if (this == other || isEmpty()) {
      return this;
    }
    return other.isEmpty()
        ? other
        : share(other, bits & other.bits, low.intersect(other.low), high.intersect(other.high));
  }

  KeySet minus(KeySet other) {
    if (isEmpty() || other.isEmpty()) {
      return this;
    }
    return this == other
        ? EMPTY
        : share(other, bits & ~other.bits, low.minus(other.low), high.minus(other.high));
  }

  /** Visits the members in ascending order. */
  void forEach(IntConsumer visitor) {
    forEach(0, visitor);
  }

  private void forEach(int word, IntConsumer visitor) {
    if (isEmpty()) {
      return;
    }
    for (long left = bits; left != 0; left &= left - 1) {
      visitor.accept(word * Long.SIZE + Long.numberOfTrailingZeros(left));
    }
    low.forEach(word * 2, visitor);
    high.forEach(word * 2 + 1, visitor);
  }

  private KeySet share(KeySet other, long newBits, KeySet newLow, KeySet newHigh) {
    if (EMPTY.is(newBits, newLow, newHigh)) {
      return EMPTY;
    }
    if (other.is(newBits, newLow, newHigh)) {
      return other;
    }
    return is(newBits, newLow, newHigh) ? this : new KeySet(newBits, newLow, newHigh);
  }

  private boolean is(long otherBits, KeySet otherLow, KeySet otherHigh) {
    return bits == otherBits && low == otherLow && high == otherHigh;
  }
}
