package dev.espalier.spi;

import dev.espalier.Status;
import dev.espalier.ports.Frame;

/**
 * The code that a {@link CustomNode} runs on each tick. One object serves every instance of a
 * definition, so it keeps its state in the variables of its {@link Setup}. Whatever it throws stops
 * the tree.
 *
 * <pre>{@code
 * Child child = setup.child(0);
 * Behavior unlessTouching = (frame, starting) -> sensor.isTouching() ? FAILURE : child.tick(frame);
 * }</pre>
 */
@FunctionalInterface
public interface Behavior {
  /**
   * Ticks the node. Unless the result is RUNNING, the engine then halts the children that still
   * run.
   *
   * @param frame the tree that is being ticked
   * @param starting whether this is the first tick of a run; set per-run variables here
   * @return any status but IDLE
   */
  Status tick(Frame frame, boolean starting);

  /** Is called once if the node is cut short or throws, after its children have been halted. */
  default void halt(Frame frame) {}
}
