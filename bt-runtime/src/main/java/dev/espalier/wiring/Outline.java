package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A tree laid out depth first, with its keys and actuators numbered and indexed. */
final class Outline {
  /** A key or an actuator, and who touches it. */
  static final class Resource {
    final String name;

    /** The nodes that write the key, or claim the actuator. */
    final Sites writers = new Sites();

    final Sites unsetters = new Sites();

    /** The set of only this. */
    KeySet alone = EMPTY;

    /** For an actuator, the keys whose values say which one it is. */
    List<Entry> chosenBy = List.of();

    private Resource(String name) {
      this.name = name;
    }
  }

  final List<Use> uses = new ArrayList<>();
  final List<Resource> resources = new ArrayList<>();
  final KeySet everything;
  private final Map<Object, Resource> byId = new HashMap<>();
  private final Map<Object, List<Resource>> actuatorsByOwner = new HashMap<>();

  Outline(Part root) {
    layOut(root);
    uses.forEach(this::noteActuators);
    uses.forEach(this::index);
    // Keys that are only read are numbered last. Were they mixed in among the written ones, the
    // supplied set would share nothing with a path's, and each union would cost all the keys.
    resources.sort(Comparator.comparing(resource -> resource.writers.isEmpty()));
    KeySet all = EMPTY;
    for (int i = 0; i < resources.size(); i++) {
      resources.get(i).alone = KeySet.of(i);
      all = all.union(resources.get(i).alone);
    }
    everything = all;
    for (int i = uses.size() - 1; i >= 0; i--) {
      gather(uses.get(i));
    }
    if (!root().unsets.isEmpty()) {
      uses.forEach(this::passDownUnsets);
    }
  }

  Use root() {
    return uses.get(0);
  }

  /** The key of an access that is in the tree. */
  Resource key(Entry entry) {
    return Objects.requireNonNull(byId.get(entry.id()));
  }

  /** Those of these keys that the tree mentions. */
  KeySet keys(List<Entry> entries) {
    KeySet keys = EMPTY;
    for (Entry entry : entries) {
      Resource key = byId.get(entry.id());
      keys = key == null ? keys : keys.union(key.alone);
    }
    return keys;
  }

  /** The keys that a node itself, not its subtree, accesses in one way. */
  KeySet keys(Use use, Access.Mode mode) {
    KeySet keys = EMPTY;
    for (Access access : use.part.accesses()) {
      keys = access.mode() == mode ? keys.union(key(access.entry()).alone) : keys;
    }
    return keys;
  }

  private void layOut(Part root) {
    record Waiting(Part part, @Nullable Use parent) {}
    var stack = new ArrayDeque<Waiting>();
    stack.push(new Waiting(root, null));
    while (!stack.isEmpty()) {
      Waiting next = stack.pop();
      var use = new Use(next.part(), next.parent(), uses.size());
      uses.add(use);
      if (use.parent != null) {
        use.parent.children.add(use);
      }
      List<Part> children = use.part.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        stack.push(new Waiting(children.get(i), use));
      }
    }
  }

  private void index(Use use) {
    for (Access access : use.part.accesses()) {
      Resource key = resource(access.entry().id(), access.entry().name());
      if (access.mode().writes()) {
        key.writers.add(use);
      } else if (access.mode() == Access.Mode.UNSET) {
        key.unsetters.add(use);
      }
    }
    for (Claim claim : use.part.claims()) {
      actuators(claim).forEach(actuator -> actuator.writers.add(use));
    }
  }

  private void noteActuators(Use use) {
    for (Claim claim : use.part.claims()) {
      var id = new Actuator(claim.owner(), claim.part());
      if (!byId.containsKey(id)) {
        Resource actuator = resource(id, claim.name());
        actuator.chosenBy = claim.keys();
        actuatorsByOwner.computeIfAbsent(claim.owner(), unused -> new ArrayList<>()).add(actuator);
      }
    }
  }

  private List<Resource> actuators(Claim claim) {
    return claim.part() == null
        ? Objects.requireNonNull(actuatorsByOwner.get(claim.owner()))
        : List.of(resource(new Actuator(claim.owner(), claim.part()), claim.name()));
  }

  /** Keeps an actuator apart from a key that has an equal id. */
  private record Actuator(Object owner, @Nullable Object part) {}

  private Resource resource(Object id, String name) {
    Resource resource = byId.get(id);
    if (resource == null) {
      resource = new Resource(name);
      byId.put(id, resource);
      resources.add(resource);
    }
    return resource;
  }

  private void gather(Use use) {
    use.writes = keys(use, Access.Mode.WRITE).union(keys(use, Access.Mode.MAY_WRITE));
    use.tests = keys(use, Access.Mode.TEST);
    use.unsets = keys(use, Access.Mode.UNSET);
    for (Claim claim : use.part.claims()) {
      for (Resource actuator : actuators(claim)) {
        use.claims = use.claims.union(actuator.alone);
      }
    }
    use.children.forEach(use::absorb);
  }

  private void passDownUnsets(Use use) {
    List<KeySet> siblings = use.ofSiblings(child -> child.unsets);
    for (int i = 0; i < siblings.size(); i++) {
      use.children.get(i).unsetsOutside = use.unsetsOutside.union(siblings.get(i));
    }
  }
}
