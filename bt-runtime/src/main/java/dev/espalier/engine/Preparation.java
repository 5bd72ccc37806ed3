package dev.espalier.engine;

import java.util.List;

/** Something that is done before an action starts. */
interface Preparation {
  void apply(Run run);

  /** Joins them as records, not as a list, so that the JIT sees each as a constant. */
  static Preparation all(List<Preparation> parts) {
    return switch (parts.size()) {
      case 0 -> new Nothing();
      case 1 -> parts.get(0);
      default ->
          new Both(
              all(parts.subList(0, parts.size() / 2)),
              all(parts.subList(parts.size() / 2, parts.size())));
    };
  }

  record Nothing() implements Preparation {
    @Override
    public void apply(Run run) {}
  }

  record Both(Preparation first, Preparation second) implements Preparation {
    @Override
    public void apply(Run run) {
      first.apply(run);
      second.apply(run);
    }
  }
}
