package dev.espalier.wiring;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The keys that a tree looks at before any of its nodes writes them, in the order of the tree. */
final class Inputs {
  private final Outline outline;
  private final Map<Object, Entry> lookedAt = new LinkedHashMap<>();
  private final Set<Object> needed = new HashSet<>();

  Inputs(Outline outline, List<Entry> supplied) {
    this.outline = outline;
    KeySet given = outline.keys(supplied);
    for (Use use : outline.uses) {
      for (Access access : use.part.accesses()) {
        Outline.Resource key = outline.key(access.entry());
        if (access.mode().looks()
            && !access.entry().isLocal()
            && !given.meets(key.alone)
            && key.writers.lastBefore(use).isEmpty()) {
          lookedAt.putIfAbsent(access.entry().id(), access.entry());
          if (access.mode() == Access.Mode.READ) {
            needed.add(access.entry().id());
          }
        }
      }
    }
  }

  /** Those that a node needs before any node can have written them. */
  List<Entry> readFirst() {
    return lookedAt.values().stream().filter(entry -> needed.contains(entry.id())).toList();
  }

  /** Those that a node needs and none writes. */
  List<Entry> required() {
    return lookedAt.values().stream().filter(this::isRequired).toList();
  }

  List<Entry> optional() {
    return lookedAt.values().stream().filter(entry -> !isRequired(entry)).toList();
  }

  private boolean isRequired(Entry entry) {
    return needed.contains(entry.id()) && outline.key(entry).writers.isEmpty();
  }
}
