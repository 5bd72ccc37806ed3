package dev.espalier.ports;

/**
 * A {@code long} that a custom node remembers between ticks. Each tree has its own.
 *
 * <pre>{@code
 * LongVariable ticks = setup.longVariable();
 * Behavior waitTenTicks = (frame, starting) -> {
 *   ticks.set(frame, starting ? 1 : ticks.get(frame) + 1);
 *   return ticks.get(frame) < 10 ? RUNNING : SUCCESS;
 * };
 * }</pre>
 */
public interface LongVariable {
  /** {@return the value, at first 0} */
  long get(Frame frame);

  /** Replaces the value. */
  void set(Frame frame, long value);
}
