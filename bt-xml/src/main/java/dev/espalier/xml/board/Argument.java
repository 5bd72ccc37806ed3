package dev.espalier.xml.board;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;

/** A subtree's literal that no node changes, converted once for the port that reads it. */
record Argument(Object value, long whole, double real) implements Cell<Object> {
  static Argument of(Object value) {
    long whole = ValueKind.of(value) == ValueKind.INT ? Numbers.of(value) : 0;
    return new Argument(value, whole, value instanceof Number number ? number.doubleValue() : 0);
  }

  @Override
  public Object get(Frame frame) {
    return value;
  }

  @Override
  public long getLong(Frame frame) {
    return whole;
  }

  @Override
  public int getInt(Frame frame) {
    return (int) whole;
  }

  @Override
  public double getDouble(Frame frame) {
    return real;
  }

  @Override
  public void set(Frame frame, Object other) {
    throw new IllegalStateException("this port is an input");
  }

  @Override
  public void unset(Frame frame) {
    set(frame, value);
  }
}
