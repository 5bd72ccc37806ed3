package dev.espalier.xml;

import dev.espalier.Problem;
import dev.espalier.Problem.Severity;
import dev.espalier.internal.text.Text;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Problems;
import java.util.List;

/** Puts the loader's findings in the form that the runtime's have. */
final class Reports {
  private Reports() {}

  static List<Problem> of(Problems problems) {
    return problems.sorted().stream()
        .map(
            found ->
                new Problem(
                    found.isError() ? Severity.ERROR : Severity.WARNING,
                    "",
                    place(found.place()),
                    Text.printable(found.message())))
        .toList();
  }

  static String place(Located place) {
    String file = Text.printable(place.file());
    return place.line() == 0 ? file : file + ":" + place.line() + ":" + place.column();
  }

  static List<Problem> errors(List<Problem> problems) {
    return problems.stream().filter(problem -> problem.severity() == Severity.ERROR).toList();
  }
}
