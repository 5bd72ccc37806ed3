package dev.espalier.ports;

/**
 * A timer for a custom node, which goes by the tree's clock. Each tree has its own. The explorer
 * can try both of its answers, which it cannot do for a node that reads {@link Frame#nanoTime}
 * itself.
 *
 * <pre>{@code
 * Deadline deadline = setup.deadline();
 * Behavior waitHalfASecond = (frame, starting) -> {
 *   if (starting) {
 *     deadline.set(frame, 500_000_000);
 *   }
 *   return deadline.hasPassed(frame) ? SUCCESS : RUNNING;
 * };
 * }</pre>
 */
public interface Deadline {
  /** Sets it to this many nanoseconds from now. */
  void set(Frame frame, long nanos);

  /** {@return whether its time has come; ask only once it has been set} */
  boolean hasPassed(Frame frame);
}
