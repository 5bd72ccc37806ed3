package dev.espalier;

import java.io.Serializable;

/**
 * Something that the wiring check found.
 *
 * @param severity whether it keeps the tree from being built
 * @param path the node's path in the tree, or empty if the problem is not in a node
 * @param place where the node was built: {@code file:line}, or {@code file:line:column}
 * @param message the cause and the fix
 */
public record Problem(Severity severity, String path, String place, String message)
    implements Serializable {
  /** How bad a problem is. */
  public enum Severity {
    /** The tree is refused. */
    ERROR,
    /** The tree runs, but probably not as meant. */
    WARNING
  }

  @Override
  public String toString() {
    String label = severity == Severity.ERROR ? "error" : "warning";
    return place + ": " + label + ": " + message + (path.isEmpty() ? "" : " (at " + path + ")");
  }
}
