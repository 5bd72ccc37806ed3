package dev.espalier;

import java.util.List;
import java.util.stream.Collectors;

/** Refuses a miswired tree before anything moves, with every problem that was found. */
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
