package dev.espalier.wiring;

/**
 * One mistake, or one thing that may be a mistake.
 *
 * @param severity whether the tree is refused
 * @param node the guilty node's number, counting depth first from 0 at the root
 * @param part that node
 * @param message what is wrong, and the fix
 */
public record Finding(Severity severity, int node, Part part, String message) {
  /** Whether a tree is refused. */
  public enum Severity {
    ERROR,
    WARNING
  }
}
