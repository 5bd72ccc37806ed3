package dev.espalier.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The nodes that do one thing to one key or actuator, in the order of the tree. */
final class Touchers {
  private final List<Use> uses = new ArrayList<>(0);

  void add(Use use) {
    if (uses.isEmpty() || uses.get(uses.size() - 1).number != use.number) {
      uses.add(use);
    }
  }

  boolean isEmpty() {
    return uses.isEmpty();
  }

  Optional<Use> lastBefore(Use use) {
    return at(indexOf(use.number) - 1);
  }

  /** The first one at or after a node. */
  Optional<Use> firstFrom(Use use) {
    return at(indexOf(use.number));
  }

  /** The first one after a whole subtree. */
  Optional<Use> firstAfter(Use subtree) {
    return at(indexOf(subtree.end));
  }

  /** The first one in a subtree that is known to hold one. */
  Use firstIn(Use subtree) {
    return uses.get(indexOf(subtree.number));
  }

  /** Those from one number up to, but not including, another. */
  List<Use> between(int from, int to) {
    return uses.subList(indexOf(from), indexOf(to));
  }

  private int indexOf(int number) {
    int from = 0;
    for (int to = uses.size(); from < to; ) {
      int middle = (from + to) >>> 1;
      if (uses.get(middle).number < number) {
        from = middle + 1;
      } else {
        to = middle;
      }
    }
    return from;
  }

  private Optional<Use> at(int index) {
    return index >= 0 && index < uses.size() ? Optional.of(uses.get(index)) : Optional.empty();
  }
}
