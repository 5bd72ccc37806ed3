package dev.espalier.xml.load;

import dev.espalier.Problem;
import dev.espalier.Problem.Severity;
import dev.espalier.internal.text.Text;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Problems;
import java.util.List;
import java.util.function.Function;

/** Puts the loader's findings in the form that the runtime's have. */
public final class Reports {
  private Reports() {}

  public static List<Problem> of(Problems problems) {
    return of(problems, Problems.Found::message);
  }

  static List<Problem> of(Problems problems, Function<Problems.Found, String> wording) {
    return problems.sorted().stream()
        .map(
            found ->
                new Problem(
                    found.isError() ? Severity.ERROR : Severity.WARNING,
                    "",
                    place(found.place()),
                    Text.printable(wording.apply(found))))
        .toList();
  }

  static String place(Located place) {
    String file = Text.printable(place.file());
    return place.line() == 0 ? file : file + ":" + place.line() + ":" + place.column();
  }

  public static List<Problem> errors(List<Problem> problems) {
    return problems.stream().filter(problem -> problem.severity() == Severity.ERROR).toList();
  }
}
