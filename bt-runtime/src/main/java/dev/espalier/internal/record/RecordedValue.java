package dev.espalier.internal.record;

import dev.espalier.internal.trace.Sample;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/** A value as a recording holds it. A writer uses one again for each value of a key. */
public final class RecordedValue {
  static final byte[] NO_BYTES = {};

  /** One of {@link Sample}'s. */
  public int type;

  public long bits;

  /** The text itself, or how an object was described. */
  public String text = "";

  /** An object in the encoding of snapshots, or nothing. */
  public byte[] exact = NO_BYTES;

  /** The size of an object that is a list, and else -1. */
  public int items = -1;

  /** Gives false if it was so already. */
  boolean setNumber(int newType, long newBits) {
    boolean changed = type != newType || bits != newBits;
    type = newType;
    bits = newBits;
    return changed;
  }

  /** Gives false if it was so already. */
  boolean setObject(int newType, String newText, byte[] newExact, int newItems) {
    boolean same = text.equals(newText) && Arrays.equals(exact, newExact) && items == newItems;
    text = newText;
    exact = newExact;
    items = newItems;
    return setNumber(newType, 0) || !same;
  }

  public Optional<String> describe() {
    return Optional.ofNullable(Sample.box(type, bits, type == Sample.UNSET ? null : text))
        .map(Object::toString);
  }

  void encode(Encoder out) {
    out.number(type);
    if (Sample.isReal(type)) {
      // Round numbers end in zero bytes, which cost nothing once they come first.
      out.number(Long.reverseBytes(bits));
    } else if (type == Sample.TEXT) {
      out.text(text);
    } else if (type == Sample.OBJECT) {
      out.text(text).block(exact).number(items + 1L);
    } else if (type != Sample.UNSET) {
      out.number((bits << 1) ^ (bits >> 63));
    }
  }

  static RecordedValue decode(Decoder in) throws IOException {
    RecordedValue value = new RecordedValue();
    value.type = in.below(Sample.OBJECT + 1);
    if (Sample.isReal(value.type)) {
      value.bits = Long.reverseBytes(in.number());
    } else if (value.type == Sample.TEXT) {
      value.text = in.text();
    } else if (value.type == Sample.OBJECT) {
      value.text = in.text();
      value.exact = in.block();
      value.items = in.below(Integer.MAX_VALUE) - 1;
    } else if (value.type != Sample.UNSET) {
      long folded = in.number();
      value.bits = (folded >>> 1) ^ -(folded & 1);
    }
    return value;
  }
}
