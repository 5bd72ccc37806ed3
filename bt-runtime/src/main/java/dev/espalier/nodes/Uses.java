package dev.espalier.nodes;

import dev.espalier.engine.ActionAssembly;
import dev.espalier.engine.Claim;
import dev.espalier.engine.Plan;
import dev.espalier.engine.PortUse;
import dev.espalier.engine.Source;
import java.util.ArrayList;
import java.util.List;

/** Holds objects, as actuators, for the whole run of its child. */
public final class Uses {
  private Uses() {}

  public static Plan plan(Plan child, List<Source<?>> objects) {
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
    return Plan.decorator("uses", child)
        .ports(ports)
        .claims(claims)
        .build(a -> new ActionAssembly(a).holding(a.child(0).step()));
  }
}
