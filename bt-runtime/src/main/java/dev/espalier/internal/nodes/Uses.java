package dev.espalier.internal.nodes;

import dev.espalier.debug.Shape;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;
import java.util.ArrayList;
import java.util.List;

/** Holds objects, as actuators, for the whole run of its child. */
public final class Uses {
  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("uses", Shape.DECORATOR, Trait.JAVA_ONLY)) {
        /** It may have to wait for a stop or a clean-up, and fails if that clean-up does. */
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = RateLimit.KIND.outcomes(flow);
          return child.withFailure(child.failure().or(Effect.MAYBE_PAUSE));
        }

        @Override
        public Step step(Assembly a) {
          return new ActionAssembly(a).holding(a.child(0).step());
        }
      };

  private Uses() {}

  public static Plan.Draft holding(List<Source<?>> objects) {
    if (objects.isEmpty()) {
      throw new IllegalArgumentException("uses needs at least one object to hold");
    }
    List<PortUse> ports = new ArrayList<>();
    List<Claim> claims = new ArrayList<>();
    for (Source<?> object : objects) {
      String port = ports.isEmpty() ? "actuator" : "actuator" + (ports.size() + 1);
      ports.add(new PortUse(port, PortUse.Mode.READ, object, true));
      claims.add(Claim.ofObject(port));
    }
    return Plan.draft(KIND).ports(ports).claims(claims);
  }
}
