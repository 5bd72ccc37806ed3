package dev.espalier;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Thrown as a tree is built if it is wired wrongly, as when a node reads a key that nothing writes.
 * It comes before anything moves, with every problem that was found.
 *
 * <pre>{@code
 * try {
 *   Tree.of(root).close();
 * } catch (WiringException miswired) {
 *   miswired.problems().forEach(System.err::println);
 * }
 * }</pre>
 */
public final class WiringException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Problem[] problems;

  /** Makes an exception whose message has one line per problem. */
  public WiringException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = problems.toArray(Problem[]::new);
  }

  /** {@return the problems, in the order of the tree} */
  public List<Problem> problems() {
    return List.of(problems);
  }
}
