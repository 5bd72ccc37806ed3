package dev.espalier.ports;

/** A real number in each tree instance. */
public interface DoubleVariable {
  /** {@return the value, at first 0} */
  double get(Frame frame);

  /** Replaces the value. */
  void set(Frame frame, double value);
}
