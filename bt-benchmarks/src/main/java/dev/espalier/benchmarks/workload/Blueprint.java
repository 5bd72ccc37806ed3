package dev.espalier.benchmarks.workload;

import java.util.List;

/** A tree's shape, from which each contestant builds its own. */
public sealed interface Blueprint {
  /** The parents that both libraries have. */
  enum Kind {
    SEQUENCE,
    FALLBACK,
    REACTIVE_SEQUENCE,
    REACTIVE_FALLBACK,
    NOT;

    Blueprint of(Blueprint... children) {
      return new Parent(this, List.of(children));
    }
  }

  record Parent(Kind kind, List<Blueprint> children) implements Blueprint {
    @Override
    public int size() {
      int size = 1;
      for (Blueprint child : children) {
        size += child.size();
      }
      return size;
    }
  }

  record Use(Leaf leaf, int argument) implements Blueprint {
    @Override
    public int size() {
      return 1;
    }
  }

  /** {@return the number of nodes} */
  int size();
}
