package dev.espalier.engine;

/**
 * The code of one node, shared by every instance of a definition.
 *
 * <p>Steps are records because the JIT trusts a record's fields: once a parent is a constant, so
 * are its children, their ports and their slots.
 */
public interface Step {
  /**
   * Ticks the node, stores its status in the run and returns it. A node never returns IDLE. Code
   * that is a step only so that it can be specialised, such as a {@link Screen}, has its own rule.
   */
  int tick(Run run);

  /** A step with work of its own to undo. The engine has already halted its children. */
  interface Haltable extends Step {
    void halt(Run run) throws Throwable;
  }
}
