package dev.espalier.internal.state;

import dev.espalier.internal.model.Storage;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;

/** An unboxed value in a run's numbers, with a byte that says whether it is set. */
public record NumberCell(String name, Primitive type, int slot, int flag, Storage.Signal change)
    implements Cell<Object> {
  @Override
  public boolean isSet(Frame frame) {
    return ((State) frame).state[flag] != 0;
  }

  @Override
  public Object get(Frame frame) {
    return type.box(getLong(frame));
  }

  @Override
  public long getLong(Frame frame) {
    State run = (State) frame;
    if (run.state[flag] == 0) {
      throw KeySlot.unset(name);
    }
    return run.numbers[slot];
  }

  @Override
  public double getDouble(Frame frame) {
    return Double.longBitsToDouble(getLong(frame));
  }

  @Override
  public int getInt(Frame frame) {
    return (int) getLong(frame);
  }

  @Override
  public boolean getBoolean(Frame frame) {
    return getLong(frame) != 0;
  }

  @Override
  public void set(Frame frame, Object value) {
    setLong(frame, type.bitsOf(value));
  }

  @Override
  public void setLong(Frame frame, long value) {
    State run = (State) frame;
    run.numbers[slot] = value;
    run.state[flag] = 1;
    change.fire(frame);
  }

  @Override
  public void setDouble(Frame frame, double value) {
    setLong(frame, Double.doubleToRawLongBits(value));
  }

  @Override
  public void setFloat(Frame frame, float value) {
    setDouble(frame, value);
  }

  @Override
  public void setInt(Frame frame, int value) {
    setLong(frame, value);
  }

  @Override
  public void setBoolean(Frame frame, boolean value) {
    setLong(frame, value ? 1 : 0);
  }

  @Override
  public void unset(Frame frame) {
    ((State) frame).state[flag] = 0;
    change.fire(frame);
  }
}
