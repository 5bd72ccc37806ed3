package dev.espalier.xml;

import dev.espalier.Problem;
import dev.espalier.Problem.Severity;
import dev.espalier.xml.model.PortType;
import java.util.List;

/**
 * What a check found.
 *
 * @param problems errors and warnings, each placed as {@code file:line:column}
 * @param inputs the keys that the caller may supply; none are listed for a tree with errors
 * @param unwritten the keys that are read and that no node writes, required or not. They are listed
 *     for a tree with errors too: all as required, and none that a faulty element might write
 */
public record TreeCheck(List<Problem> problems, List<Input> inputs, List<Input> unwritten) {
  /**
   * A key that a tree reads before it writes it.
   *
   * @param name the key
   * @param type the type that its ports ask for, or {@link PortType#ANY}
   * @param required whether a node needs it and none writes it
   * @param place where it is first used, as {@code file:line:column}
   */
  public record Input(String name, PortType type, boolean required, String place) {}

  /** Copies the lists. */
  public TreeCheck {
    problems = List.copyOf(problems);
    inputs = List.copyOf(inputs);
    unwritten = List.copyOf(unwritten);
  }

  /** {@return whether there are no errors; there may be warnings} */
  public boolean isSound() {
    return problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR);
  }
}
