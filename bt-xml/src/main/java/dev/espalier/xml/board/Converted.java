package dev.espalier.xml.board;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;

/** A slot as a port of another type sees it. */
record Converted(Slot slot, Codec codec) implements Cell<Object> {
  @Override
  public boolean isSet(Frame frame) {
    return slot.isSet(frame);
  }

  @Override
  public Object get(Frame frame) {
    return ObjectSlot.converted(slot.get(frame), codec, slot.name());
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
