package dev.espalier.ports;

/** The tree instance that is being ticked. Only the runtime implements this. */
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
