package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.ports.Frame;

/**
 * Lets a {@link CustomNode} tick or halt one of its children.
 *
 * <pre>{@code
 * Child child = setup.child(0);
 * Behavior unlessTouching = (frame, starting) -> sensor.isTouching() ? FAILURE : child.tick(frame);
 * }</pre>
 */
public interface Child {
  /** {@return the child's status after ticking it; a child that is not running starts} */
  Status tick(Frame frame);

  /** {@return the child's last status in this run of its parent, or IDLE} */
  Status status(Frame frame);

  /** Halts the child if it is running. A child that has finished keeps its status. */
  void halt(Frame frame);

  /** Halts the child if it is running, and makes it IDLE in any case. */
  void reset(Frame frame);
}
