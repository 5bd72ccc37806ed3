package dev.espalier.internal.check;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse.Mode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The keys that a tree looks at before any of its nodes writes them, in the order of the tree. */
final class Inputs {
  private final Usage usage;
  private final Map<Object, KeySpec<?>> lookedAt = new LinkedHashMap<>();
  private final Set<Object> needed = new HashSet<>();

  Inputs(Usage usage, List<KeySpec<?>> supplied) {
    this.usage = usage;
    KeySet given = usage.keys(supplied);
    for (Use use : usage.accessors) {
      for (Use.Access access : use.accesses) {
        Usage.Resource key = access.resource;
        if (!access.mode.changesKey()
            && !access.key.isLocal()
            && !given.meets(key.alone)
            && key.writers.lastBefore(use).isEmpty()) {
          lookedAt.putIfAbsent(access.key.id(), access.key);
          if (access.mode == Mode.READ) {
            needed.add(access.key.id());
          }
        }
      }
    }
  }

  /** Those that a node needs before any node can have written them. */
  List<KeySpec<?>> readFirst() {
    List<KeySpec<?>> keys = new ArrayList<>();
    for (KeySpec<?> entry : lookedAt.values()) {
      if (needed.contains(entry.id())) {
        keys.add(entry);
      }
    }
    return keys;
  }

  /** Those that a node needs and none writes. */
  List<KeySpec<?>> required() {
    return lookedAt(true);
  }

  List<KeySpec<?>> optional() {
    return lookedAt(false);
  }

  private List<KeySpec<?>> lookedAt(boolean required) {
    List<KeySpec<?>> keys = new ArrayList<>();
    for (KeySpec<?> entry : lookedAt.values()) {
      if (isRequired(entry) == required) {
        keys.add(entry);
      }
    }
    return keys;
  }

  private boolean isRequired(KeySpec<?> entry) {
    return needed.contains(entry.id()) && usage.key(entry).writers.isEmpty();
  }
}
