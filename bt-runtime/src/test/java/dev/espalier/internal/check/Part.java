package dev.espalier.internal.check;

import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Source;
import java.util.List;

/** A plan that a test of the check can change in one call, with no step behind it. */
record Part(Plan plan) {
  static Part of(Kind kind, String name, Origin origin, List<Part> children) {
    return new Part(Plan.draft(kind).name(name).origin(origin).build()).withChildren(children);
  }

  Part withChildren(List<Part> children) {
    return children.isEmpty()
        ? this
        : new Part(plan.edit().children(children.stream().map(Part::plan).toList()).build());
  }

  Part withFlow(Kind kind) {
    return new Part(plan.edit().kind(kind).build());
  }

  Part named(String name) {
    return new Part(plan.named(name));
  }

  Part with(Mode mode, KeySpec<?> key) {
    return new Part(plan.edit().port("port" + plan.ports().size(), mode, key).build());
  }

  Part claiming(String actuator) {
    return new Part(
        plan.edit().claims(List.of(Claim.ofStopMethod(actuator, Part.class, List.of()))).build());
  }

  Part counting(Count count, Count failAt) {
    return new Part(plan.edit().ports(List.of()).build())
        .counting("succeedAt", count)
        .counting("failAt", failAt);
  }

  private Part counting(String port, Count count) {
    if (count == null) {
      return this;
    }
    Source<Integer> source =
        count.isConstant() ? new Source.Constant<>(count.least()) : new Source.Supplied<>(() -> 1);
    return new Part(plan.edit().reads(port, source).build());
  }

  Layout layout() {
    return new Layout(plan);
  }
}
