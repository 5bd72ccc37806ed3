package dev.espalier.xml.board;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.xml.literal.BadValue;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A slot as a port of another type sees it.
 *
 * @param latest the last conversion, reused so that a tick need not allocate; instances share it
 */
record Converted(Slot slot, Codec codec, AtomicReference<@Nullable Conversion> latest)
    implements Cell<Object> {
  /** A stored value and the result of converting it. */
  record Conversion(ValueKind kind, long bits, @Nullable Object origin, Object result) {}

  @Override
  public boolean isSet(Frame frame) {
    return slot.isSet(frame);
  }

  @Override
  public Object get(Frame frame) {
    ValueKind kind = slot.kind(frame);
    if (kind == ValueKind.NONE || kind == ValueKind.OTHER) {
      return convert(frame);
    }
    long bits =
        kind == ValueKind.INT
            ? slot.getLong(frame)
            : kind == ValueKind.REAL ? Double.doubleToLongBits(slot.getDouble(frame)) : 0;
    Object origin = kind == ValueKind.TEXT ? slot.get(frame) : slot.origin(frame);
    if (codec.raw().isInstance(origin)) {
      return Objects.requireNonNull(origin);
    }
    Conversion known = latest.get();
    if (known == null
        || known.kind != kind
        || known.bits != bits
        || !Objects.equals(known.origin, origin)) {
      known = new Conversion(kind, bits, origin, convert(frame));
      latest.set(known);
    }
    return known.result;
  }

  private Object convert(Frame frame) {
    Object value = slot.get(frame);
    try {
      return codec.convert(value);
    } catch (BadValue e) {
      throw new BadValue("a port cannot read the key '" + slot.name() + "': " + e.getMessage(), e);
    }
  }

  @Override
  public long getLong(Frame frame) {
    return switch (slot.kind(frame)) {
      case INT -> slot.getLong(frame);
      case REAL -> Numbers.whole(slot.getDouble(frame));
      default -> Numbers.of(get(frame));
    };
  }

  @Override
  public double getDouble(Frame frame) {
    return switch (slot.kind(frame)) {
      case INT -> Numbers.real(slot.getLong(frame));
      case REAL -> slot.getDouble(frame);
      default -> ((Number) get(frame)).doubleValue();
    };
  }

  @Override
  public int getInt(Frame frame) {
    return Numbers.toInt(getLong(frame));
  }

  @Override
  public boolean getBoolean(Frame frame) {
    return Numbers.within(getLong(frame), 0, 1) != 0;
  }

  @Override
  public void set(Frame frame, Object value) {
    slot.set(frame, value);
  }

  @Override
  public void setLong(Frame frame, long value) {
    slot.setLong(frame, value);
  }

  @Override
  public void setInt(Frame frame, int value) {
    slot.setLong(frame, value);
  }

  @Override
  public void setDouble(Frame frame, double value) {
    slot.setDouble(frame, value);
  }

  @Override
  public void unset(Frame frame) {
    slot.unset(frame);
  }
}
