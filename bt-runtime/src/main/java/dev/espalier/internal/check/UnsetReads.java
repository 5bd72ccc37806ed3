package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.check.Paths.Trust;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds reads of keys that may be unset, and works out why. */
final class UnsetReads {
  private final Usage usage;
  private final Paths paths;
  private final KeySet supplied;
  private final Findings findings;

  /** Filled on demand: a sound tree needs only the first pass. */
  private final Map<Trust, KeySet[]> readable = new HashMap<>();

  private UnsetReads(Paths paths, List<KeySpec<?>> supplied, Findings findings) {
    this.usage = paths.usage;
    this.paths = paths;
    this.supplied = usage.keys(supplied);
    this.findings = findings;
    readable.put(Trust.NOTHING, paths.readable(this.supplied));
  }

  static void check(Paths paths, List<KeySpec<?>> supplied, Findings findings) {
    var reads = new UnsetReads(paths, supplied, findings);
    for (Use use : paths.usage.accessors) {
      reads.check(use);
    }
  }

  private void check(Use reader) {
    KeySet seen = EMPTY;
    for (Use.Access access : reader.accesses) {
      Usage.Resource key = access.resource;
      if (access.mode == Mode.READ && !seen.meets(key.alone)) {
        seen = seen.union(key.alone);
        if (!isSafe(reader, key, Trust.NOTHING) && !runsBesideHidden(reader)) {
          report(reader, access.key, key);
        }
      }
    }
  }

  private boolean isSafe(Use reader, Usage.Resource key, Trust trust) {
    KeySet[] sets = readable.get(trust);
    if (sets == null) {
      sets = new Paths(usage, trust).readable(supplied);
      readable.put(trust, sets);
    }
    return sets[reader.number].meets(key.alone);
  }

  private void report(Use reader, KeySpec<?> entry, Usage.Resource key) {
    Use sibling = parallelWriter(reader, key);
    if (isSafe(reader, key, Trust.TIMING)) {
      findings.warning(reader, Messages.unsetInTime(reader, entry, unsetter(reader, key)));
    } else if (sibling != null) {
      findings.warning(reader, Messages.reliesOnSibling(reader, entry, sibling));
    } else if (isSafe(reader, key, Trust.CUSTOM_NODES)) {
      findings.warning(reader, Messages.reliesOnCustom(reader, entry, custom(reader, key)));
    } else if (!key.unsetters.isEmpty() && isSafe(reader, key, Trust.KEYS_STAY_SET)) {
      findings.flowError(reader, Messages.unsetBy(reader, entry, unsetter(reader, key)));
    } else {
      findings.flowError(
          reader,
          key.writers
              .lastBefore(reader)
              .map(writer -> notWritten(reader, entry, writer))
              .orElseGet(() -> Messages.readFirst(reader, entry, key.writers.firstAfter(reader))));
    }
  }

  /** Whether a node that cannot be seen into may write the key at any time. */
  private boolean runsBesideHidden(Use reader) {
    for (Use above = reader.parent; above != null && usage.root().hidden; above = above.parent) {
      if (above.hidden && (above.isParallel() || above.isCustom())) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Use parallelWriter(Use reader, Usage.Resource key) {
    for (Use branch = reader; branch.parent != null; branch = branch.parent) {
      Use parent = branch.parent;
      if (parent.isParallel()) {
        Optional<Use> writer = key.writers.lastBefore(branch).filter(parent::contains);
        if (writer.isEmpty()) {
          writer = key.writers.firstAfter(branch).filter(parent::contains);
        }
        if (writer.isPresent()) {
          return writer.get();
        }
      }
    }
    return null;
  }

  /** The likeliest culprit: one since the last write, or else the next, as in a loop. */
  private static Use unsetter(Use reader, Usage.Resource key) {
    int written = key.writers.lastBefore(reader).map(writer -> writer.number).orElse(-1);
    return key.unsetters
        .lastBefore(reader)
        .filter(unsetter -> unsetter.number > written)
        .or(() -> key.unsetters.firstFrom(reader))
        .or(() -> key.unsetters.lastBefore(reader))
        .orElse(reader);
  }

  /** The nearest custom node above the reader, or above a node that touches the key. */
  private static Optional<Use> custom(Use reader, Usage.Resource key) {
    return key.writers
        .lastBefore(reader)
        .flatMap(UnsetReads::customAbove)
        .or(() -> customAbove(reader))
        .or(() -> customAbove(unsetter(reader, key)));
  }

  private static Optional<Use> customAbove(Use use) {
    Use above = use;
    while (above != null && !above.isCustom()) {
      above = above.parent;
    }
    return Optional.ofNullable(above);
  }

  /** Climbs from the last writer to the node that lets a run get past it without the key. */
  private String notWritten(Use reader, KeySpec<?> entry, Use writer) {
    KeySet key = usage.key(entry).alone;
    if (!usage.keys(writer, Mode.WRITE).meets(key)) {
      return Messages.writtenSometimes(reader, entry, writer);
    }
    if (writer.plan.has(Trait.ASKS_FOR_CAUSE)) {
      return Messages.writtenOnFailure(
          reader, entry, writer, writer.rule.mayUnsetWhatItWrites(writer.plan));
    }
    Use above = writer;
    while (above.parent != null && !above.contains(reader) && vouchesFor(above, key)) {
      above = above.parent;
    }
    Effect failure = paths.outcomes(writer).failure();
    if (above.rule.bypass() == FlowRule.Bypass.BY_SKIPPING) {
      return Messages.skipped(reader, entry, writer, above);
    }
    return above.rule.bypass() == FlowRule.Bypass.AFTER_FAILURE && failure.possible()
        ? Messages.canFail(reader, entry, writer, above)
        : Messages.bypassed(reader, entry, writer, above);
  }

  private boolean vouchesFor(Use use, KeySet key) {
    Effect passed = paths.outcomes(use).passed();
    return !passed.possible() || passed.set().meets(key);
  }
}
