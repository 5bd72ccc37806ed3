package dev.espalier.ports;

/** A number in each tree instance. */
public interface LongVariable {
  /** {@return the value, at first 0} */
  long get(Frame frame);

  /** Replaces the value. */
  void set(Frame frame, long value);
}
