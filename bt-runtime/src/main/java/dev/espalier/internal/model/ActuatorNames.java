package dev.espalier.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Decides what each {@code @Uses} name means in a tree. On objects of one class it is an actuator
 * of each, as with a left and a right arm. On one object of each of several classes it is one
 * actuator, as with a drive and a docking routine that both turn the wheels.
 */
public final class ActuatorNames {
  /** A name that could mean either, at the first node that makes it so. */
  public record Ambiguity(Site site, String message) {}

  private record Naming(Site site, String type, Object owner) {}

  private final Map<String, List<Object>> treeWide = new HashMap<>();
  private final List<Ambiguity> ambiguities = new ArrayList<>();

  ActuatorNames(Site[] sites) {
    Map<String, List<Naming>> byName = new LinkedHashMap<>();
    boolean[] underUses = new boolean[sites.length];
    for (Site site : sites) {
      underUses[site.id] = site.parent != null && underUses[site.parent.id];
      List<Claim> claims = site.plan.claims();
      for (int i = 0; i < claims.size(); i++) {
        Claim claim = claims.get(i);
        underUses[site.id] |= claim.isOnWholeObject();
        if (claim.declaredBy() != null) {
          Multimap.listAt(byName, claim.actuator())
              .add(new Naming(site, claim.declaredBy(), claim.whose(site.plan)));
        }
      }
    }
    for (var name : byName.entrySet()) {
      decide(name.getKey(), name.getValue(), underUses);
    }
  }

  public boolean isTreeWide(Claim claim) {
    return claim.declaredBy() != null && treeWide.containsKey(claim.actuator());
  }

  /** Lists the objects, as far as they are fixed, that have the claim's actuator in common. */
  public List<Object> sharers(Claim claim) {
    return isTreeWide(claim) ? treeWide.getOrDefault(claim.actuator(), List.of()) : List.of();
  }

  public List<Ambiguity> ambiguities() {
    return ambiguities;
  }

  private void decide(String name, List<Naming> namings, boolean[] underUses) {
    // An object that has the name from two of its types counts under the first.
    Map<Object, String> types = new HashMap<>();
    for (Naming naming : namings) {
      types.putIfAbsent(naming.owner, naming.type);
    }
    int classes = Set.copyOf(types.values()).size();
    if (classes == 1) {
      return;
    }
    if (classes == types.size()) {
      List<Object> sharers = Multimap.listAt(treeWide, name);
      for (Object owner : types.keySet()) {
        if (owner instanceof Claim.Identity fixed) {
          sharers.add(fixed.object());
        }
      }
      return;
    }
    Naming first = null;
    for (Naming naming : namings) {
      if (underUses[naming.site.id]) {
        continue;
      }
      if (first == null) {
        first = naming;
      } else if (!Objects.equals(types.get(first.owner), types.get(naming.owner))) {
        ambiguities.add(
            new Ambiguity(
                naming.site,
                String.format(
                    "%s and %s name the actuator '%s' in different classes, and this tree has several objects of one such class, so it is not clear which of them share it. Say so with uses(...), as in %1$s(...).uses(theObjectThatItDrives), on the nodes of all but one class.",
                    naming.site.plan.name(), first.site.plan.name(), name)));
        return;
      }
    }
  }
}
