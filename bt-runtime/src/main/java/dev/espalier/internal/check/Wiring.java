package dev.espalier.internal.check;

import dev.espalier.internal.check.Paths.Trust;
import dev.espalier.internal.model.ActuatorNames;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import java.util.ArrayList;
import java.util.List;

/** The wiring check. It takes time and memory in proportion to the tree. */
public final class Wiring {
  private final Usage usage;
  private final Paths paths;
  private final Findings findings;

  private Wiring(Layout layout, List<KeySpec<?>> supplied, boolean lenient) {
    usage = new Usage(layout);
    paths = new Paths(usage, Trust.NOTHING);
    findings = new Findings(lenient);
    Structure.check(paths, findings);

    // A pass with nothing to look at is not even loaded.
    if (hasKeys()) {
      Clashes.check(usage, supplied, findings);
    }
    if (!usage.inboxReaders.isEmpty()) {
      Clashes.checkInboxes(usage, findings);
    }
    if (usage.mayFight) {
      Fights.check(paths, layout.actuatorNames, findings);
    }
    for (ActuatorNames.Ambiguity name : layout.actuatorNames.ambiguities()) {
      findings.add(name.site(), name.message());
    }
  }

  private boolean hasKeys() {
    return !usage.resources.isEmpty();
  }

  /** Checks a whole tree, whose caller supplies these keys and no others. */
  public static Report check(Layout layout, List<KeySpec<?>> supplied) {
    var wiring = new Wiring(layout, supplied, false);
    Structure.checkResult(wiring.usage.uses.get(0), wiring.findings);
    if (wiring.hasKeys()) {
      UnsetReads.check(wiring.paths, supplied, wiring.findings);
    }
    return new Report(wiring.findings.inOrder(), List.of(), List.of());
  }

  /** Checks a piece of a tree, for all that holds whichever keys are set around it. */
  public static Report checkPiece(Layout layout) {
    return new Report(
        new Wiring(layout, List.of(), false).findings.inOrder(), List.of(), List.of());
  }

  /**
   * Checks a tree from a file. A key that is read before it is written is an input that the caller
   * may supply, other findings about the flow of keys are warnings, and zero thresholds are legal.
   */
  public static Report checkLeniently(Layout layout, List<KeySpec<?>> supplied) {
    var wiring = new Wiring(layout, supplied, true);
    Structure.checkResult(wiring.usage.uses.get(0), wiring.findings);
    var inputs = new Inputs(wiring.usage, supplied);
    var taken = new ArrayList<>(supplied);
    taken.addAll(inputs.readFirst());
    UnsetReads.check(wiring.paths, taken, wiring.findings);
    return new Report(wiring.findings.inOrder(), inputs.required(), inputs.optional());
  }
}
