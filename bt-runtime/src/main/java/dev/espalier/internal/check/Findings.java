package dev.espalier.internal.check;

import dev.espalier.Problem.Severity;
import dev.espalier.internal.model.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects what the checks find. */
final class Findings {
  private final boolean lenient;
  private final List<Finding> found = new ArrayList<>();

  Findings(boolean lenient) {
    this.lenient = lenient;
  }

  void error(Use use, String message) {
    add(use.site, message);
  }

  void add(Site site, String error) {
    found.add(new Finding(Severity.ERROR, site, error));
  }

  void warning(Use use, String message) {
    found.add(new Finding(Severity.WARNING, use.site, message));
  }

  /** A mistake in the flow of keys, which a lenient check lets pass. */
  void flowError(Use use, String message) {
    flowError(use, use, message);
  }

  /** The same, where the mistake is that of a parent and is shown at a node below it. */
  void flowError(Use parent, Use use, String message) {
    found.add(
        new Finding(isLenient(parent) ? Severity.WARNING : Severity.ERROR, use.site, message));
  }

  boolean isLenient(Use use) {
    return lenient || use.inFile;
  }

  List<Finding> inOrder() {
    if (found.size() > 1) {
      found.sort(Comparator.comparingInt(finding -> finding.site().id));
    }
    return List.copyOf(found);
  }
}
