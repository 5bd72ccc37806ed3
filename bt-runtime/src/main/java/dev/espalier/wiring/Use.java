package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Part} at one place in the tree, with what its subtree touches. */
final class Use {
  final Part part;
  final @Nullable Use parent;

  /** The depth-first number. The subtree is the numbers from here up to {@link #end}. */
  final int number;

  final List<Use> children;
  int end;
  KeySet writes = EMPTY;
  KeySet tests = EMPTY;
  KeySet unsets = EMPTY;
  KeySet claims = EMPTY;

  /** What nodes outside the subtree unset. */
  KeySet unsetsOutside = EMPTY;

  /** Whether the subtree holds a node that could not be seen into. */
  boolean hidden;

  Use(Part part, @Nullable Use parent, int number) {
    this.part = part;
    this.parent = parent;
    this.number = number;
    children = part.children().isEmpty() ? List.of() : new ArrayList<>(part.children().size());
    end = number + 1;
    hidden = part.flow() == Flow.HIDDEN;
  }

  boolean contains(Use other) {
    return number <= other.number && other.number < end;
  }

  /** For each child, the union of its siblings' sets. */
  List<KeySet> ofSiblings(Function<Use, KeySet> property) {
    return KeySet.ofOthers(children.stream().map(property).toList());
  }

  void absorb(Use child) {
    end = Math.max(end, child.end);
    writes = writes.union(child.writes);
    tests = tests.union(child.tests);
    unsets = unsets.union(child.unsets);
    claims = claims.union(child.claims);
    hidden |= child.hidden;
  }
}
