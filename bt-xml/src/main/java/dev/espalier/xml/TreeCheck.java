package dev.espalier.xml;

import dev.espalier.Problem;
import dev.espalier.Problem.Severity;
import dev.espalier.xml.model.PortType;
import java.util.List;

/**
 * The result of checking XML trees without running them: their problems and their inputs.
 *
 * <pre>{@code
 * TreeCheck check = TreeLibrary.read(file).check(registry);
 * check.problems().forEach(System.out::println);
 * }</pre>
 *
 * @param problems errors and warnings, each placed as {@code file:line:column}
 * @param inputs the keys that the caller may supply; none are listed for a tree with errors
 * @param unwritten the keys that are read and that no node writes, required or not. They are listed
 *     for a tree with errors too: all as required, and none that a faulty element might write
 */
public record TreeCheck(List<Problem> problems, List<Input> inputs, List<Input> unwritten) {
  /**
   * A key that an XML tree reads before it writes it, so that its caller may supply it.
   *
   * <pre>{@code
   * for (TreeCheck.Input input : TreeLibrary.read(file).check(registry).inputs()) {
   *   System.out.println(input.name() + ": " + input.type().name());
   * }
   * }</pre>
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
