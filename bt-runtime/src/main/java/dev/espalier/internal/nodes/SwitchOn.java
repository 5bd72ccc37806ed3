package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.InPort;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a value on every tick and ticks the child whose case equals it, after halting any other.
 * With no such case it ticks the extra last child, or fails if there is none.
 */
public record SwitchOn(
    int id, InPort<Object> value, boolean whole, List<?> cases, List<Branch> children, int last)
    implements Step {
  public static final BuiltIn KIND = new Switch(false);

  /** A switch whose last child is for all other values. */
  public static final BuiltIn WITH_OTHERWISE = new Switch(true);

  private static final class Switch extends BuiltIn {
    private final boolean hasOtherwise;

    Switch(boolean hasOtherwise) {
      super(
          Signature.of("switchOn", Shape.CONTROL, Trait.INSTANT_IF_CHILDREN_ARE, Trait.JAVA_ONLY));
      this.hasOtherwise = hasOtherwise;
    }

    /** It chooses anew on every tick, so a child may start where another was halted. */
    @Override
    public Outcomes outcomes(Flow flow) {
      Effect running = Effect.NEVER;
      for (int i = 0; i < flow.size(); i++) {
        running = running.or(flow.child(i).running());
      }
      Effect earlierTicks = running.anyTimes();
      flow.readsAfter(earlierTicks);
      Outcomes chosen = flow.anyAfter(flow.size() > 1 ? earlierTicks : Effect.NOTHING);
      return chosen.withFailure(chosen.failure().or(earlierTicks.when(!hasOtherwise)));
    }

    @Override
    public Restart restart() {
      return Restart.SOMETIMES;
    }

    @Override
    public Step step(Assembly a) {
      Source<?> value = a.plan().ports().get(0).source();
      KeySpec<?> key = value instanceof Source.Mapped ? null : value.key();
      boolean whole =
          key != null
              && key.storage() == null
              && (key.type().equals(Integer.class) || key.type().equals(Long.class));
      List<?> cases = a.code(List.class);
      return new SwitchOn(
          a.id(), a.input("value"), whole, cases, a.children(), a.progress().newPlace());
    }
  }

  public static Plan plan(Source<?> value, List<Object> cases, List<Plan> children) {
    List<PortUse> ports = new ArrayList<>(List.of(new PortUse("value", Mode.READ, value, false)));
    for (Object label : cases) {
      ports.add(new PortUse("case" + ports.size(), Mode.READ, new Source.Constant<>(label), false));
    }
    return (children.size() > cases.size() ? WITH_OTHERWISE : KIND)
        .draft(children)
        .ports(ports)
        .code(cases)
        .build();
  }

  @Override
  public int tick(Run run) {
    int chosen = choose(run);
    int previous = (int) run.numbers[last];
    if (!run.begin(id) && previous != chosen) {
      run.halt(children.get(previous).id());
    }
    run.numbers[last] = chosen;
    return run.settle(
        id, chosen < children.size() ? children.get(chosen).step().tick(run) : FAILURE);
  }

  /** Compares a whole number without boxing it. */
  private int indexOf(long number) {
    for (int i = 0; i < cases.size(); i++) {
      if (((Number) cases.get(i)).longValue() == number) {
        return i;
      }
    }
    return -1;
  }

  private int choose(Run run) {
    try {
      int index = whole ? indexOf(value.getLong(run)) : cases.indexOf(value.get(run));
      return index < 0 ? cases.size() : index;
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }
}
