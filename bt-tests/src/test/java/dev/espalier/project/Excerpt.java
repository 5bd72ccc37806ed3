package dev.espalier.project;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A block of code in a page: runs of whole lines, with a line {@code // ...} for each gap. */
record Excerpt(List<String> runs) {
  static Excerpt of(String block) {
    return new Excerpt(
        Stream.of(unindented(block).split("(?m)^// \\.\\.\\.$"))
            .filter(run -> !run.isBlank())
            .map(run -> "\n" + run.strip() + "\n")
            .toList());
  }

  /** The form in which {@link #isIn} takes a source file. */
  static String unindented(String text) {
    return text.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
  }

  boolean isIn(String unindentedSource) {
    int from = 0;
    for (String run : runs) {
      int start = unindentedSource.indexOf(run, from);
      if (start < 0) {
        return false;
      }
      from = start + run.length() - 1;
    }
    return true;
  }
}
