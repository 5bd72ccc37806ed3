package dev.espalier.wiring;

import java.util.ArrayList;
import java.util.List;

/** The wiring check. It takes time and memory in proportion to the tree. */
public final class Wiring {
  private final Outline outline;
  private final Paths paths;
  private final Findings findings;

  private Wiring(Part root, List<Entry> supplied, boolean lenient) {
    outline = new Outline(root);
    paths = new Paths(outline, Trust.NOTHING);
    findings = new Findings(lenient);
    Structure.check(paths, findings);
    Clashes.check(outline, supplied, findings);
    Fights.check(paths, findings);
  }

  /** Checks a whole tree, whose caller supplies these keys and no others. */
  public static Report check(Part root, List<Entry> supplied) {
    var wiring = new Wiring(root, supplied, false);
    Structure.checkResult(wiring.outline.uses.get(0), wiring.findings);
    UnsetReads.check(wiring.paths, supplied, wiring.findings);
    return new Report(wiring.findings.inOrder(), List.of(), List.of());
  }

  /** Checks a piece of a tree, for all that holds whichever keys are set around it. */
  public static Report checkPiece(Part root) {
    return new Report(new Wiring(root, List.of(), false).findings.inOrder(), List.of(), List.of());
  }

  /**
   * Checks a tree from a file. A key that is read before it is written is an input that the caller
   * may supply, other findings about the flow of keys are warnings, and zero thresholds are legal.
   */
  public static Report checkLeniently(Part root, List<Entry> supplied) {
    var wiring = new Wiring(root, supplied, true);
    Structure.checkResult(wiring.outline.uses.get(0), wiring.findings);
    var inputs = new Inputs(wiring.outline, supplied);
    var taken = new ArrayList<>(supplied);
    taken.addAll(inputs.readFirst());
    UnsetReads.check(wiring.paths, taken, wiring.findings);
    return new Report(wiring.findings.inOrder(), inputs.required(), inputs.optional());
  }
}
