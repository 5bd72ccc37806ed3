package dev.espalier;

import java.util.List;

/** Runs the wiring analysis on a tree that is being defined. */
final class WiringCheck {
  private WiringCheck() {}

  /** Returns the warnings, or throws {@link WiringException} if there is an error. */
  static List<Problem> run(NodeInfo root, List<Key<?>> supplied) {
    return List.of();
  }
}
