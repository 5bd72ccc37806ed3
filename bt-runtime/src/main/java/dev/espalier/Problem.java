package dev.espalier;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning about a tree, such as a key that is read before anything writes it.
 *
 * <pre>{@code
 * for (Problem warning : tree.definition().warnings()) {
 *   System.out.println(warning.place() + ": " + warning.message());
 * }
 * }</pre>
 */
public final class Problem implements Serializable {
  private static final long serialVersionUID = 1;

  private final Severity severity;
  private final String path;
  private final String place;
  private final String message;

  /** Takes the value of each accessor. */
  public Problem(Severity severity, String path, String place, String message) {
    this.severity = severity;
    this.path = path;
    this.place = place;
    this.message = message;
  }

  /** {@return whether it keeps the tree from being built} */
  public Severity severity() {
    return severity;
  }

  /** {@return the node's path in the tree, or empty if the problem is not in a node} */
  public String path() {
    return path;
  }

  /** {@return where the node was built: {@code file:line}, or {@code file:line:column}} */
  public String place() {
    return place;
  }

  /** {@return the cause and the fix} */
  public String message() {
    return message;
  }

  /**
   * Whether a problem keeps the tree from being built, or is only a warning.
   *
   * <pre>{@code
   * Predicate<Problem> isError = problem -> problem.severity() == Problem.Severity.ERROR;
   * }</pre>
   */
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Problem that
        && severity == that.severity
        && path.equals(that.path)
        && place.equals(that.place)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(severity, path, place, message);
  }
}
