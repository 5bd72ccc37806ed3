package dev.espalier.engine;

import dev.espalier.ports.InPort;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The ports that say which actuators an action holds in its current run. */
record Subject(String method, InPort<?> target, List<Part> parts) {
  record Part(String actuator, List<InPort<?>> arguments) {}

  /** One actuator of one object. */
  record Hold(Identity target, String actuator, List<Object> arguments) {}

  /** Two motors that are equal as values are still two motors. */
  record Identity(Object object) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Identity identity && identity.object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  static Subject of(Plan plan, Function<String, InPort<?>> ports) {
    List<Part> parts = new ArrayList<>();
    for (Claim claim : plan.claims()) {
      parts.add(
          new Part(claim.actuator(), claim.arguments().stream().<InPort<?>>map(ports).toList()));
    }
    return new Subject(plan.kind(), ports.apply(PortUse.TARGET), parts);
  }

  @SuppressWarnings(
      "ReferenceEquality") // Most rivals are other robots, and this spares a look further.
  boolean clashesWith(Subject other, Run run) {
    return target.get(run) == other.target.get(run)
        && !Collections.disjoint(holds(run), other.holds(run));
  }

  private List<Hold> holds(Run run) {
    Identity owner = new Identity(target.get(run));
    List<Hold> holds = new ArrayList<>();
    for (Part part : parts) {
      holds.add(
          new Hold(
              owner,
              part.actuator,
              part.arguments.stream()
                  .<Object>map(port -> port.find(run).map(Claim::comparable))
                  .toList()));
    }
    return holds;
  }

  /** Counts the method itself as an actuator, so that a blocking call never overlaps its next. */
  List<Hold> holdsWithOwnMethod(Run run) {
    List<Hold> holds = holds(run);
    holds.add(new Hold(new Identity(target.get(run)), "call of " + method, List.of()));
    return holds;
  }
}
