package dev.espalier.ports;

/**
 * A timer in each tree instance, on the tree's clock. The explorer can try both of its answers,
 * which it cannot do for a node that reads {@link Frame#nanoTime} itself.
 *
 * <pre>{@code
 * if (starting) {
 *   deadline.set(frame, 500_000_000);
 * }
 * return deadline.hasPassed(frame) ? FAILURE : child.tick(frame);
 * }</pre>
 */
public interface Deadline {
  /** Sets it to this many nanoseconds from now. */
  void set(Frame frame, long nanos);

  /** {@return whether its time has come; ask only once it has been set} */
  boolean hasPassed(Frame frame);
}
