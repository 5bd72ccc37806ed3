package dev.espalier.laws;

import dev.espalier.Status;
import dev.espalier.laws.Shape.Family;
import dev.espalier.laws.Shape.Kind;
import java.util.function.Predicate;

/** The reference's rules for a node that needs a motor which another has. */
final class ReferenceMotors {
  private final Reference taker;
  private final ReferenceTree tree;
  private final int motor;

  private ReferenceMotors(Reference taker) {
    this.taker = taker;
    tree = taker.tree;
    motor = tree.world.motors.heldBy(taker.shape);
  }

  /** Clears the way for a node that is about to start, or ends the tick. */
  static void take(Reference taker) {
    ReferenceMotors motors = new ReferenceMotors(taker);
    motors.takeFromOtherBranches();
    taker.tree.mayStart();
    motors.takeFromOtherTree();
    taker.tree.mayStart();
  }

  private void takeFromOtherBranches() {
    for (Reference own = taker; own.parent != null; own = own.parent) {
      for (Reference other : own.parent.children) {
        if (!other.equals(own)) {
          takeFrom(other, own.parent, other.shape.id() < own.shape.id());
        }
      }
      own.parent.takers.add(taker);
    }
  }

  private void takeFrom(Reference branch, Reference fork, boolean branchIsEarlier) {
    boolean pipeline = fork.shape.kind() == Kind.PIPELINE;
    if (fork.shape.kind().family == Family.CONCURRENT && !pipeline) {
      if (hasRival(branch, fork.takers::contains)) {
        throw new IllegalStateException("two branches of a parallel fight");
      }
    } else if (hasRival(branch, node -> node.status == Status.RUNNING)) {
      if (pipeline && !(branchIsEarlier && taker.shape.kind() == Kind.INSTANT_METHOD)) {
        throw new IllegalStateException("two stages of a pipeline fight");
      }
      branch.halt();
    }
  }

  private void takeFromOtherTree() {
    ReferenceTree other = tree.neighbour;
    if (other != null
        && hasRival(other.nodes.get(0), Reference::isAtWork)
        && other.play(Player.Move.STOP).equals("threw")) {
      throw new IllegalStateException("the other tree threw as it was stopped");
    }
  }

  private boolean hasRival(Reference node, Predicate<Reference> counts) {
    return (motor != Motors.NONE
            && tree.world.motors.heldBy(node.shape) == motor
            && counts.test(node))
        || node.children.stream().anyMatch(child -> hasRival(child, counts));
  }
}
