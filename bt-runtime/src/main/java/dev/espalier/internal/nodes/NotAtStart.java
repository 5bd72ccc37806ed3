package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;

import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.spi.Binding;
import dev.espalier.spi.CommandNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A condition that is not asked in its parent's first tick. A {@linkplain CommandNode.Deferred
 * deferred command} has not yet set its goal then, so "at the goal" would speak of the last one.
 */
public record NotAtStart(int parent, Step condition) implements Step {
  private static final BuiltIn UNTIL =
      new BuiltIn(Until.KIND.signature()) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return Until.KIND.outcomes(flow);
        }

        @Override
        public Step step(Assembly a) {
          Branch asked = a.child(0);
          Branch later = new Branch(asked.id(), new NotAtStart(a.id(), asked.step()));
          return new Until(a.id(), later, a.child(1).step());
        }
      };

  private static final BuiltIn WAIT_UNTIL =
      new BuiltIn(WaitUntil.KIND.signature()) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return WaitUntil.KIND.outcomes(flow);
        }

        @Override
        public Step step(Assembly a) {
          return new WaitUntil(a.id(), new NotAtStart(a.id(), a.child(0).step()));
        }
      };

  /** Gives the kind of {@code until} for this child. */
  public static BuiltIn untilOver(Plan child) {
    return hasDeferredCommand(List.of(child)) ? UNTIL : Until.KIND;
  }

  /** Gives a parallel's branches, in which a {@code waitUntil} lets the commands begin first. */
  public static List<Plan> sideBySide(List<Plan> branches) {
    boolean waits = false;
    for (Plan branch : branches) {
      waits |= isWait(branch);
    }
    if (!waits || !hasDeferredCommand(branches)) {
      return branches;
    }
    List<Plan> patient = new ArrayList<>();
    for (Plan branch : branches) {
      patient.add(isWait(branch) ? branch.edit().kind(WAIT_UNTIL).build() : branch);
    }
    return patient;
  }

  private static boolean isWait(Plan plan) {
    return plan.kind().equals(WaitUntil.KIND);
  }

  private static boolean hasDeferredCommand(List<Plan> roots) {
    Set<Plan> seen = new HashSet<>();
    List<Plan> left = new ArrayList<>(roots);
    while (!left.isEmpty()) {
      Plan plan = left.remove(left.size() - 1);
      if (plan.code() instanceof Binding binding && binding.isA(CommandNode.Deferred.class)) {
        return true;
      }
      if (seen.add(plan)) {
        left.addAll(plan.children());
      }
    }
    return false;
  }

  @Override
  public int tick(Run run) {
    return run.isRunning(parent) ? condition.tick(run) : FAILURE;
  }
}
