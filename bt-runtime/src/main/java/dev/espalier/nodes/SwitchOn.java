package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;

import dev.espalier.engine.Branch;
import dev.espalier.engine.Fault;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Plan;
import dev.espalier.engine.PortUse;
import dev.espalier.engine.PortUse.Mode;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Step;
import dev.espalier.ports.InPort;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a value on every tick and ticks the child whose case equals it, after halting any other.
 * With no such case it ticks the extra last child, or fails if there is none.
 */
public record SwitchOn(
    int id,
    InPort<Object> value,
    boolean whole,
    List<Object> cases,
    List<Branch> children,
    int last)
    implements Step {
  public static Plan plan(Source<?> value, List<Object> cases, List<Plan> children) {
    Plan.Draft draft = Plan.control("switchOn", children).instantIfChildrenAre();
    List<PortUse> ports = new ArrayList<>(List.of(new PortUse("value", Mode.READ, value, false)));
    for (Object label : cases) {
      ports.add(new PortUse("case" + ports.size(), Mode.READ, new Source.Constant<>(label), false));
    }
    KeySpec<?> key = value instanceof Source.Mapped ? null : value.key();
    boolean whole =
        key != null
            && key.storage() == null
            && (key.type().equals(Integer.class) || key.type().equals(Long.class));
    return draft
        .ports(ports)
        .build(
            a ->
                new SwitchOn(
                    a.id(), a.input("value"), whole, cases, a.children(), a.slots().newNumber()));
  }

  @Override
  public int tick(Run run) {
    int chosen = choose(run);
    int previous = (int) run.number(last);
    if (!run.begin(id) && previous != chosen) {
      run.halt(children.get(previous).id());
    }
    run.setNumber(last, chosen);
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
