package dev.espalier.ports;

/**
 * Stands for the tree that is being ticked: a custom node passes it to its children, ports and
 * variables, so that they use that tree's state. Only the runtime implements this.
 *
 * <pre>{@code
 * InPort<Double> need = setup.input(NEED);
 * Behavior isUrgent = (frame, starting) -> need.getDouble(frame) > 0.8 ? SUCCESS : FAILURE;
 * }</pre>
 */
public interface Frame {
  /**
   * Gives the tree's time, which stands still during a tick and a pause. It may wrap, so compare
   * differences.
   *
   * @return nanoseconds since some fixed moment
   */
  long nanoTime();

  /** Asks a paced loop for an early tick. Any thread may call this. */
  void wake();
}
