package dev.espalier.laws;

import dev.espalier.Status;
import dev.espalier.laws.Shape.Family;
import dev.espalier.laws.Shape.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The reference's rules for the clean-ups of halted nodes, and for who waits for them. */
final class ReferenceCleanUps {
  private final ReferenceTree tree;
  private final List<ReferenceFinallyRun> due = new ArrayList<>();

  /** Those that failed in this tick, and which of them nobody was waiting for. */
  private final Map<ReferenceFinallyRun, Exception> failures = new LinkedHashMap<>();

  private final Set<ReferenceFinallyRun> unheeded = new HashSet<>();

  ReferenceCleanUps(ReferenceTree tree) {
    this.tree = tree;
  }

  /** What a clean-up leaves behind takes that one's place in the order. */
  void add(ReferenceFinallyRun halted) {
    int place = 0;
    while (place < due.size() && !due.get(place).cleanUp.contains(halted)) {
      place++;
    }
    due.add(place, halted);
  }

  List<ReferenceFinallyRun> due() {
    return List.copyOf(due);
  }

  void dropAll() {
    due.clear();
  }

  boolean isAnyLeftBy(Reference node) {
    return due.stream().anyMatch(node::contains);
  }

  void tick() {
    failures.clear();
    unheeded.clear();
    for (ReferenceFinallyRun node : due()) {
      boolean goesOn = node.cleanUp.status == Status.RUNNING || firstInTheWay(node.cleanUp) == null;
      if (due.contains(node) && goesOn) {
        Status status = node.tickCleanUp();
        if (status == Status.FAILURE) {
          failures.put(node, node.failure());
          if (!failWaiters(node, node.failure())) {
            unheeded.add(node);
          }
        }
        if (status != Status.RUNNING) {
          due.remove(node);
        }
      }
    }
  }

  /** Gives the status of an action that may not start now, and else null. */
  Status admit(Reference action) {
    boolean urgent = isUrgent(action);
    if (!urgent && action.shape.isInstant()) {
      return null;
    }
    haltWhatIsDisplaced(action);
    if (!urgent) {
      boolean mustWait = firstInTheWay(action) != null;
      Status held = hold(action, mustWait);
      if (held != null && !mustWait) {
        // A stop ends the tick here, where a failure would start the next branch.
        tree.mayStart();
      }
      return held;
    }
    for (var node = firstInTheWay(action); node != null; node = firstInTheWay(action)) {
      giveWay(node);
    }
    return null;
  }

  Status admitNextRun(ReferenceFinallyRun node) {
    if (isUrgent(node) && due.contains(node) && !node.shape.isInstant()) {
      giveWay(node);
    }
    return node.shape.isInstant() || isUrgent(node) ? null : hold(node, due.contains(node));
  }

  private void giveWay(ReferenceFinallyRun node) {
    failWaiters(node, new Exception());
    due.remove(node);
    node.cleanUp.halt();
  }

  private static boolean isUrgent(Reference node) {
    return node.upwards().anyMatch(above -> above.shape.kind() == Kind.URGENT);
  }

  private Status hold(Reference node, boolean mustWait) {
    Exception failure = node.waiting ? node.awaitedFailure : null;
    boolean inCleanUp =
        tree.nodes.stream()
            .anyMatch(
                other ->
                    other instanceof ReferenceFinallyRun owner && owner.cleanUp.contains(node));
    for (ReferenceFinallyRun owner : failures.keySet()) {
      boolean comesFirst = unheeded.contains(owner) && !inCleanUp && !runSideBySide(owner, node);
      if (comesFirst || owner.equals(node)) {
        failure = failures.get(owner);
        unheeded.remove(owner);
      }
    }
    node.awaitedFailure = null;
    node.waiting = mustWait && failure == null;
    return failure != null ? node.failWith(failure) : mustWait ? Status.RUNNING : null;
  }

  private boolean failWaiters(ReferenceFinallyRun failed, Exception cause) {
    List<Reference> waiters =
        tree.nodes.stream()
            .filter(
                node -> node.waiting && node.status == Status.RUNNING && isInTheWay(failed, node))
            .toList();
    waiters.forEach(node -> node.awaitedFailure = cause);
    return !waiters.isEmpty();
  }

  private void haltWhatIsDisplaced(Reference action) {
    for (Reference own = action; own.parent != null && !isDetached(own); own = own.parent) {
      Kind fork = own.parent.shape.kind();
      boolean reactive = fork == Kind.REACTIVE_SEQUENCE || fork == Kind.REACTIVE_FALLBACK;
      for (Reference other : own.parent.children) {
        int side = other.shape.id() - own.shape.id();
        if (((reactive && side > 0) || (fork == Kind.UTILITY && side != 0)) && owesCleanUp(other)) {
          other.halt();
        }
      }
    }
  }

  private boolean isDetached(Reference node) {
    return due.stream().anyMatch(owner -> owner.cleanUp.equals(node));
  }

  private static boolean owesCleanUp(Reference node) {
    return node.status == Status.RUNNING
        && (node instanceof ReferenceFinallyRun
            || node.children.stream().anyMatch(ReferenceCleanUps::owesCleanUp));
  }

  private ReferenceFinallyRun firstInTheWay(Reference node) {
    return due.stream().filter(owner -> isInTheWay(owner, node)).findFirst().orElse(null);
  }

  /** Clean-ups take turns, so the nodes of one do not wait for a later one. */
  private boolean isInTheWay(ReferenceFinallyRun owner, Reference node) {
    Stream<ReferenceFinallyRun> earlier = due.stream().takeWhile(other -> !other.equals(owner));
    return !owner.cleanUp.contains(node)
        && !runSideBySide(owner, node)
        && earlier.noneMatch(other -> other.cleanUp.contains(node));
  }

  private static boolean runSideBySide(Reference one, Reference other) {
    Reference fork = one.upwards().filter(above -> above.contains(other)).findFirst().get();
    return !fork.equals(other) && fork.shape.kind().family == Family.CONCURRENT;
  }
}
