package dev.espalier;

import dev.espalier.internal.state.Fault;
import dev.espalier.internal.text.Text;

/**
 * Thrown from a tick when your code has a bug: a node, a hook or a listener threw something that
 * does not mean FAILURE. By the time it is thrown, everything that was running has been halted, and
 * the tree holds until {@link Tree#reset}. What the halting itself threw is attached as suppressed.
 *
 * <pre>{@code
 * try {
 *   tree.tick();
 * } catch (TickException bug) {
 *   System.err.println(bug.path() + " threw " + bug.getCause());
 * }
 * }</pre>
 *
 * <p>An unchecked exception of a class named {@code ForceStopException}, by which FTC ends an
 * OpMode, has the same effect but is thrown as it is.
 */
public final class TickException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String path;

  TickException(NodeInfo node, Fault fault) {
    super(
        node.path() + " (" + node.place() + ") threw " + Text.value(fault.thrown()),
        fault.thrown());
    this.path = node.path();
    for (Throwable later : fault.getSuppressed()) {
      addSuppressed(later);
    }
  }

  /** {@return the path of the node that threw, or the root's if no node did} */
  public String path() {
    return path;
  }
}
