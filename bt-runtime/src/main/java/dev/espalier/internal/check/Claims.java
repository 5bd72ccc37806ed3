package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.ActuatorNames;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Multimap;
import dev.espalier.internal.model.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who in a tree claims which actuator. */
final class Claims {
  /** An actuator, or a whole object, and who claims it. */
  static final class Actuator {
    final String name;
    final Touchers claimants = new Touchers();

    /** The keys whose values say which one it is. */
    final List<KeySpec<?>> chosenBy = new ArrayList<>(0);

    private final KeySet alone;

    private Actuator(String name, int number) {
      this.name = name;
      this.alone = KeySet.of(number);
    }
  }

  /** By their numbers in a {@link KeySet}. */
  final List<Actuator> actuators = new ArrayList<>();

  private final ActuatorNames names;
  private final Map<Object, Actuator> byId = new HashMap<>();
  private final Map<Object, List<Actuator>> byOwner = new HashMap<>();
  private final KeySet[] bySubtree;

  Claims(Usage usage, ActuatorNames names) {
    this.names = names;
    List<List<List<Actuator>>> claimed = new ArrayList<>(usage.uses.size());
    for (Use use : usage.uses) {
      claimed.add(claimedBy(use));
    }
    bySubtree = new KeySet[usage.root().end];
    Arrays.fill(bySubtree, EMPTY);
    for (int i = 0; i < claimed.size(); i++) {
      Use use = usage.uses.get(i);
      for (List<Actuator> ofOneClaim : claimed.get(i)) {
        for (Actuator actuator : ofOneClaim) {
          actuator.claimants.add(use);
          bySubtree[use.number] = in(use).union(actuator.alone);
        }
      }
    }
    for (int i = usage.uses.size() - 1; i >= 0; i--) {
      Use use = usage.uses.get(i);
      for (Use child : use.children) {
        bySubtree[use.number] = in(use).union(in(child));
      }
    }
  }

  /** The actuators that are claimed in a subtree. */
  KeySet in(Use subtree) {
    return bySubtree[subtree.number];
  }

  /** A claim on a whole object gets the list of its actuators, to which later nodes still add. */
  private List<List<Actuator>> claimedBy(Use use) {
    List<List<Actuator>> claimed = new ArrayList<>(0);
    for (Claim claim : use.plan.claims()) {
      Object owner = claim.whose(use.plan);
      for (Object each : names.isTreeWide(claim) ? List.of(owner, names) : List.of(owner)) {
        Actuator actuator = actuator(each, claim, use);
        claimed.add(claim.isOnWholeObject() ? actuatorsOf(each) : List.of(actuator));
      }
    }
    return claimed;
  }

  private Actuator actuator(Object owner, Claim claim, Use use) {
    Object id = List.of(owner, claim.actuator(), claim.which(use.plan));
    Actuator actuator = byId.get(id);
    if (actuator == null) {
      String name = claim.isOnWholeObject() ? "the whole object" : claim.actuator();
      actuator = new Actuator(name, actuators.size());
      byId.put(id, actuator);
      actuators.add(actuator);
      actuatorsOf(owner).add(actuator);
      for (Source<?> argument : claim.argumentSources(use.plan)) {
        KeySpec<?> key = argument.key();
        if (key != null) {
          actuator.chosenBy.add(key);
        }
      }
    }
    return actuator;
  }

  private List<Actuator> actuatorsOf(Object owner) {
    return Multimap.listAt(byOwner, owner);
  }
}
