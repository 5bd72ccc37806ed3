package dev.espalier.internal.check;

import java.util.ArrayList;
import java.util.List;

/**
 * An immutable set of small numbers, as a binary trie over 64-bit words, in which every branch has
 * members on both sides.
 *
 * <p>The analysis keeps several sets for each node, and neighbours' sets differ by a key or two.
 * Plain bit sets would cost nodes times keys, in time and in memory. These share what they have in
 * common, and an operation skips all that its operands share.
 */
final class KeySet {
  static final KeySet EMPTY = new KeySet();

  /**
   * Word w stands at 2w + 1, and a branch at the even number in the middle of its range. So the
   * lowest one bit tells how far the range reaches to each side.
   */
  private final int middle;

  private final long bits;
  private final KeySet low;
  private final KeySet high;

  private KeySet() {
    middle = 0;
    bits = 0;
    low = this;
    high = this;
  }

  private KeySet(int middle, long bits, KeySet low, KeySet high) {
    this.middle = middle;
    this.bits = bits;
    this.low = low;
    this.high = high;
  }

  static KeySet of(int number) {
    return new KeySet(number / Long.SIZE * 2 + 1, 1L << number, EMPTY, EMPTY);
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
    } else if (isEmpty() || other.encloses(this)) {
      return other.union(this);
    } else if (middle == other.middle) {
      return share(other, bits | other.bits, low.union(other.low), high.union(other.high));
    } else if (encloses(other)) {
      return withSide(other, side(other).union(other));
    }
    int reach = Integer.highestOneBit(middle ^ other.middle);
    int between = (middle & -reach) | reach;
    return middle < between
        ? new KeySet(between, 0, this, other)
        : new KeySet(between, 0, other, this);
  }

  KeySet intersect(KeySet other) {
    if (this == other || isEmpty()) {
      return this;
    } else if (middle == other.middle) {
      return share(other, bits & other.bits, low.intersect(other.low), high.intersect(other.high));
    } else if (encloses(other)) {
      return side(other).intersect(other);
    }
    return other.encloses(this) ? intersect(other.side(this)) : EMPTY;
  }

  KeySet minus(KeySet other) {
    if (this == other || isEmpty()) {
      return EMPTY;
    } else if (middle == other.middle) {
      return share(other, bits & ~other.bits, low.minus(other.low), high.minus(other.high));
    } else if (encloses(other)) {
      return withSide(other, side(other).minus(other));
    }
    return other.encloses(this) ? minus(other.side(this)) : this;
  }

  /** Lists the members in ascending order. */
  List<Integer> members() {
    if (isEmpty()) {
      return List.of();
    }
    List<Integer> members = new ArrayList<>(0);
    addTo(members);
    return members;
  }

  private void addTo(List<Integer> members) {
    if (isEmpty()) {
      return;
    }
    for (long left = bits; left != 0; left &= left - 1) {
      members.add(middle / 2 * Long.SIZE + Long.numberOfTrailingZeros(left));
    }
    low.addTo(members);
    high.addTo(members);
  }

  /** Whether the other lies wholly on one side of this branch. */
  private boolean encloses(KeySet other) {
    return middle != other.middle && Math.abs(middle - other.middle) < Integer.lowestOneBit(middle);
  }

  private KeySet side(KeySet enclosed) {
    return enclosed.middle < middle ? low : high;
  }

  private KeySet withSide(KeySet enclosed, KeySet side) {
    return enclosed.middle < middle ? share(this, 0, side, high) : share(this, 0, low, side);
  }

  private KeySet share(KeySet other, long newBits, KeySet newLow, KeySet newHigh) {
    if (newBits == 0 && (newLow.isEmpty() || newHigh.isEmpty())) {
      return newLow.isEmpty() ? newHigh : newLow;
    }
    if (other.is(newBits, newLow, newHigh)) {
      return other;
    }
    return is(newBits, newLow, newHigh) ? this : new KeySet(middle, newBits, newLow, newHigh);
  }

  private boolean is(long otherBits, KeySet otherLow, KeySet otherHigh) {
    return bits == otherBits && low == otherLow && high == otherHigh;
  }
}
