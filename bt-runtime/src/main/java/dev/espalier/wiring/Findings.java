package dev.espalier.wiring;

import dev.espalier.wiring.Finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects what the checks find. */
final class Findings {
  final boolean lenient;
  private final List<Finding> found = new ArrayList<>();

  Findings(boolean lenient) {
    this.lenient = lenient;
  }

  void error(Use use, String message) {
    found.add(new Finding(Severity.ERROR, use.number, use.part, message));
  }

  void warning(Use use, String message) {
    found.add(new Finding(Severity.WARNING, use.number, use.part, message));
  }

  /** A mistake in the flow of keys, which a lenient check lets pass. */
  void flowError(Use use, String message) {
    found.add(
        new Finding(lenient ? Severity.WARNING : Severity.ERROR, use.number, use.part, message));
  }

  List<Finding> inOrder() {
    return found.stream().sorted(Comparator.comparingInt(Finding::node)).toList();
  }
}
