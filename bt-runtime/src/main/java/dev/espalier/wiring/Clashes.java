package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;

/** Finds a key with two types, and parallel branches that write one key. */
final class Clashes {
  private Clashes() {}

  static void check(Outline outline, List<Entry> supplied, Findings findings) {
    checkTypes(outline, supplied, findings);
    for (Use use : outline.uses) {
      if (use.part.flow().isParallel()) {
        checkWrites(outline, use, findings);
      }
    }
  }

  private static void checkTypes(Outline outline, List<Entry> supplied, Findings findings) {
    record Typed(Use use, Entry entry) {}
    var firsts = new HashMap<Object, Typed>();
    var reported = new HashSet<List<Object>>();
    for (Use use : outline.uses) {
      for (Access access : use.part.accesses()) {
        Entry entry = access.entry();
        if (!entry.type().isEmpty()) {
          Typed first = firsts.computeIfAbsent(entry.id(), id -> new Typed(use, entry));
          if (differ(first.entry(), entry) && reported.add(List.of(entry.id(), entry.type()))) {
            findings.error(use, Messages.twoTypes(use, entry, first.use(), first.entry().type()));
          }
        }
      }
    }
    for (Entry entry : supplied) {
      Typed first = firsts.get(entry.id());
      if (first != null
          && differ(first.entry(), entry)
          && reported.add(List.of(entry.id(), entry.type()))) {
        findings.error(
            first.use(), Messages.twoTypes(first.use(), first.entry(), null, entry.type()));
      }
    }
  }

  private static boolean differ(Entry first, Entry other) {
    return !other.type().isEmpty() && !first.type().equals(other.type());
  }

  private static void checkWrites(Outline outline, Use parallel, Findings findings) {
    KeySet taken = EMPTY;
    for (Use branch : parallel.children) {
      branch
          .writes
          .intersect(taken)
          .forEach(
              number -> {
                Outline.Resource key = outline.resources.get(number);
                Use second = key.writers.firstIn(branch);
                findings.flowError(
                    second,
                    Messages.sharedKey(key.name, key.writers.firstIn(parallel), second, parallel));
              });
      taken = taken.union(branch.writes);
    }
  }
}
