package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.ActuatorNames;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who in a tree uses which key and which actuator. */
final class Usage {
  /** A key or an actuator, and who touches it. */
  static final class Resource {
    final String name;

    /** The nodes that write the key, or claim the actuator. */
    final Touchers writers = new Touchers();

    final Touchers unsetters = new Touchers();

    /** The set of only this. */
    KeySet alone = EMPTY;

    /** For an actuator, the keys whose values say which one it is. */
    final List<KeySpec<?>> chosenBy = new ArrayList<>(0);

    private Resource(String name) {
      this.name = name;
    }
  }

  final List<Use> uses = new ArrayList<>();
  final List<Resource> resources = new ArrayList<>();
  final KeySet everything;
  private final ActuatorNames names;
  private final Map<Object, Resource> byId = new HashMap<>();
  private final Map<Object, List<Resource>> actuatorsByOwner = new HashMap<>();

  Usage(Layout layout) {
    names = layout.actuatorNames;
    layOut(layout);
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
  Resource key(KeySpec<?> entry) {
    return Objects.requireNonNull(byId.get(entry.id()));
  }

  /** Those of these keys that the tree mentions. */
  KeySet keys(List<KeySpec<?>> entries) {
    KeySet keys = EMPTY;
    for (KeySpec<?> entry : entries) {
      Resource key = byId.get(entry.id());
      keys = key == null ? keys : keys.union(key.alone);
    }
    return keys;
  }

  /** The keys that a node itself, not its subtree, accesses in one way. */
  KeySet keys(Use use, Mode mode) {
    KeySet keys = EMPTY;
    for (Use.Access access : use.accesses) {
      keys = access.mode() == mode ? keys.union(key(access.key()).alone) : keys;
    }
    return keys;
  }

  private void layOut(Layout layout) {
    var bySite = new Use[layout.sites.length];
    for (Site site : layout.sites) {
      Use parent = site.parent == null ? null : bySite[site.parent.id];
      if (parent != null && site.plan.has(Trait.GROUP)) {
        bySite[site.id] = parent;
        continue;
      }
      bySite[site.id] = new Use(site, parent);
      uses.add(bySite[site.id]);
      if (parent != null) {
        parent.children.add(bySite[site.id]);
      }
    }
  }

  private void index(Use use) {
    for (Use.Access access : use.accesses) {
      Resource key = resource(access.key().id(), access.key().name());
      if (access.mode().writes()) {
        key.writers.add(use);
      } else if (access.mode() == Mode.UNSET) {
        key.unsetters.add(use);
      }
    }
    actuators(use).forEach(actuator -> actuator.writers.add(use));
  }

  private void noteActuators(Use use) {
    for (Claim claim : use.plan.claims()) {
      Object owner = claim.whose(use.plan);
      Object part =
          claim.isOnWholeObject() ? null : List.of(claim.actuator(), claim.which(use.plan));
      for (Object each : names.isTreeWide(claim) ? List.of(owner, names) : List.of(owner)) {
        var id = new Actuator(each, part);
        use.actuators.add(id);
        if (!byId.containsKey(id)) {
          Resource actuator = resource(id, part == null ? "the whole object" : claim.actuator());
          actuatorsByOwner.computeIfAbsent(each, unused -> new ArrayList<>()).add(actuator);
          claim.argumentSources(use.plan).stream()
              .map(Source::key)
              .filter(Objects::nonNull)
              .forEach(actuator.chosenBy::add);
        }
      }
    }
  }

  /** A claim on a whole object is one on each of its actuators. */
  private List<Resource> actuators(Use use) {
    List<Resource> all = new ArrayList<>(0);
    for (Actuator id : use.actuators) {
      all.addAll(
          id.part == null
              ? Objects.requireNonNull(actuatorsByOwner.get(id.owner))
              : List.of(Objects.requireNonNull(byId.get(id))));
    }
    return all;
  }

  /** Keeps an actuator apart from a key that has an equal id. */
  record Actuator(Object owner, @Nullable Object part) {}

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
    use.writes = keys(use, Mode.WRITE).union(keys(use, Mode.WRITE_MAYBE));
    use.tests = keys(use, Mode.TEST);
    use.unsets = keys(use, Mode.UNSET);
    for (Resource actuator : actuators(use)) {
      use.claims = use.claims.union(actuator.alone);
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
