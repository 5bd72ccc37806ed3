package dev.espalier.laws;

import dev.espalier.laws.Shape.Family;
import dev.espalier.laws.Shape.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Where the nodes of a random tree stand to each other. */
final class Ancestry {
  private final List<Shape> byId;
  private final Map<Integer, Shape> parents = new HashMap<>();

  Ancestry(Shape root) {
    byId = root.all().toList();
    byId.forEach(parent -> parent.children().forEach(child -> parents.put(child.id(), parent)));
  }

  Shape node(int id) {
    return byId.get(id);
  }

  /** Gives a node and all above it, the root last. */
  Stream<Shape> upFrom(Shape node) {
    return Stream.iterate(node, Objects::nonNull, below -> parents.get(below.id()));
  }

  boolean contains(Shape top, Shape node) {
    return upFrom(node).anyMatch(above -> above.id() == top.id());
  }

  /** Gives the finallyRun that a node is the first or the second child of, or else null. */
  Shape finallyRunAbove(Shape node, int index) {
    Shape parent = parents.get(node.id());
    boolean found =
        parent != null
            && parent.kind() == Kind.FINALLY_RUN
            && parent.children().get(index).id() == node.id();
    return found ? parent : null;
  }

  boolean isCleanUp(Shape node) {
    return finallyRunAbove(node, 1) != null;
  }

  boolean isUrgent(Shape node) {
    return upFrom(node).anyMatch(above -> above.kind() == Kind.URGENT);
  }

  /**
   * Says whether an action takes the place of a finallyRun's branch, and so comes after its
   * clean-up. Branches that run side by side do not, and nor does another clean-up.
   */
  boolean displaces(Shape action, Shape finallyRun) {
    Shape fork = upFrom(action).filter(above -> contains(above, finallyRun)).findFirst().get();
    return fork.id() != finallyRun.id()
        && fork.kind().family != Family.CONCURRENT
        && fork.kind() != Kind.CARELESS
        && upFrom(action).takeWhile(above -> above.id() > fork.id()).noneMatch(this::isCleanUp);
  }
}
