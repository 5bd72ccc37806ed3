package dev.espalier.ports;

/**
 * A {@code double} that a custom node remembers between ticks. Each tree has its own.
 *
 * <pre>{@code
 * DoubleVariable start = setup.doubleVariable();
 * Behavior waitForOneTurn = (frame, starting) -> {
 *   if (starting) {
 *     start.set(frame, motor.position());
 *   }
 *   return motor.position() - start.get(frame) >= 1 ? SUCCESS : RUNNING;
 * };
 * }</pre>
 */
public interface DoubleVariable {
  /** {@return the value, at first 0} */
  double get(Frame frame);

  /** Replaces the value. */
  void set(Frame frame, double value);
}
