package dev.espalier.internal.action;

import dev.espalier.internal.model.Claim;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.ports.InPort;
import dev.espalier.ports.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says which actuators a node holds in its current or latest run: first those of its claims, then
 * the objects that its activity named.
 *
 * @param target the object whose method the node calls
 * @param named the objects that the run's activity named
 * @param real whether the node drives anything; a stub leaves other trees alone
 */
record Subject(
    InPort<?> target,
    List<Part> parts,
    @Nullable Variable<List<Object>> named,
    Actuators actuators,
    boolean real) {
  /** A step that may hold actuators. */
  interface Holder extends Step.Haltable {
    int id();

    @Nullable Subject subject();

    @Override
    default void enterActuators(Run run) {
      Holders.enterIfHeld(run, id());
    }

    @Override
    default boolean isDisplaced(Run run) {
      return Holders.isHeldByAnother(run, id());
    }
  }

  static @Nullable Subject find(Run run, int id) {
    return run.program.haltables[id] instanceof Holder holder ? holder.subject() : null;
  }

  static Subject of(Run run, int id) {
    return Objects.requireNonNull(find(run, id));
  }

  /**
   * One claim.
   *
   * @param fixedArguments the arguments, if they are the same in every run
   * @param treeWide whether the name is one actuator in this tree, whichever object has it
   */
  record Part(
      InPort<?> owner,
      String actuator,
      List<InPort<?>> arguments,
      @Nullable List<Object> fixedArguments,
      boolean treeWide) {}

  int count(Run run) {
    List<Object> objects = named == null ? null : named.get(run);
    return parts.size() + (objects == null ? 0 : objects.size());
  }

  /** Gives null only to another thread, which may look while the node's run is ending. */
  @Nullable Object owner(Run run, int index) {
    if (index < parts.size()) {
      InPort<?> port = parts.get(index).owner;
      return port.isSet(run) ? port.get(run) : null;
    }
    List<Object> objects = Objects.requireNonNull(named).get(run);
    int at = index - parts.size();
    return objects == null || at >= objects.size() ? null : objects.get(at);
  }

  String actuator(int index) {
    return index < parts.size() ? parts.get(index).actuator : Claim.WHOLE_OBJECT;
  }

  List<Object> arguments(Run run, int index) {
    if (index >= parts.size()) {
      return List.of();
    }
    Part part = parts.get(index);
    if (part.fixedArguments != null) {
      return part.fixedArguments;
    }
    List<Object> values = new ArrayList<>(part.arguments.size());
    for (InPort<?> port : part.arguments) {
      values.add(port.isSet(run) ? Claim.comparable(port.get(run)) : List.of());
    }
    return values;
  }

  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  boolean hasTargetOf(Subject other, Run run) {
    // A restored tree has paused actions whose held inputs are unset.
    return other.target.isSet(run) && target.get(run) == other.target.get(run);
  }

  boolean clashesWith(Subject other, Run run) {
    for (int mine = 0; mine < count(run); mine++) {
      for (int theirs = 0; theirs < other.count(run); theirs++) {
        if (clash(run, mine, other, theirs)) {
          return true;
        }
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality") // As above.
  private boolean clash(Run run, int mine, Subject other, int theirs) {
    if (owner(run, mine) == other.owner(run, theirs)) {
      return Claim.overlap(
          actuator(mine),
          arguments(run, mine),
          other.actuator(theirs),
          other.arguments(run, theirs));
    }
    return mine < parts.size()
        && parts.get(mine).treeWide
        && actuator(mine).equals(other.actuator(theirs));
  }
}
