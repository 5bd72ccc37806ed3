package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;

/** Finds a key with two types, and parallel branches that write one key or use one actuator. */
final class Clashes {
  private Clashes() {}

  static void check(Outline outline, List<Entry> supplied, Findings findings) {
    checkTypes(outline, supplied, findings);
    for (Use use : outline.uses) {
      if (use.part.flow().isParallel()) {
        forEachShared(
            outline,
            use,
            branch -> branch.writes,
            (key, first, second) ->
                findings.flowError(second, Messages.sharedKey(key, first, second, use)));
      }
      if (use.part.flow().isParallel() || use.part.flow() == Flow.CUSTOM_PARALLEL) {
        forEachShared(
            outline,
            use,
            branch -> branch.claims,
            (actuator, first, second) ->
                findings.error(second, Messages.sharedActuator(actuator, first, second, use)));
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

  private interface Sharing {
    void found(String name, Use first, Use second);
  }

  private static void forEachShared(
      Outline outline, Use parallel, Function<Use, KeySet> resources, Sharing sharing) {
    KeySet taken = EMPTY;
    for (Use branch : parallel.children) {
      KeySet own = resources.apply(branch);
      own.intersect(taken)
          .forEach(
              number -> {
                Outline.Resource shared = outline.resources.get(number);
                sharing.found(
                    shared.name, shared.writers.firstIn(parallel), shared.writers.firstIn(branch));
              });
      taken = taken.union(own);
    }
  }
}
