package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Who in a tree uses which key. */
final class Usage {
  /** A key, and who touches it. */
  static final class Resource {
    final String name;

    final Touchers writers = new Touchers();

    final Touchers unsetters = new Touchers();

    /** The set of only this. */
    KeySet alone = EMPTY;

    private Resource(String name) {
      this.name = name;
    }
  }

  final List<Use> uses;

  /** The keys, by their numbers in a {@link KeySet}. */
  final List<Resource> resources = new ArrayList<>();

  final KeySet everything;
  private final Map<Object, Resource> byId = new HashMap<>();

  Usage(Layout layout) {
    uses = new ArrayList<>(layout.sites.length);
    layOut(layout);
    List<Resource> inOrder = new ArrayList<>();
    for (Use use : uses) {
      index(use, inOrder);
    }
    // Keys that are only read are numbered last. Were they mixed in among the written ones, the
    // supplied set would share nothing with a path's, and each union would cost all the keys.
    everything = number(inOrder, true).union(number(inOrder, false));
    for (int i = uses.size() - 1; i >= 0; i--) {
      gather(uses.get(i));
    }
    if (!root().unsets.isEmpty()) {
      for (Use use : uses) {
        passDownUnsets(use);
      }
    }
  }

  private KeySet number(List<Resource> keys, boolean written) {
    KeySet all = EMPTY;
    for (Resource key : keys) {
      if (key.writers.isEmpty() != written) {
        key.alone = KeySet.of(resources.size());
        resources.add(key);
        all = all.union(key.alone);
      }
    }
    return all;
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

  private void index(Use use, List<Resource> inOrder) {
    for (Use.Access access : use.accesses) {
      Resource key = byId.get(access.key().id());
      if (key == null) {
        key = new Resource(access.key().name());
        byId.put(access.key().id(), key);
        inOrder.add(key);
      }
      if (access.mode().writes()) {
        key.writers.add(use);
      } else if (access.mode() == Mode.UNSET) {
        key.unsetters.add(use);
      }
    }
  }

  private void gather(Use use) {
    if (!use.accesses.isEmpty()) {
      use.writes = keys(use, Mode.WRITE).union(keys(use, Mode.WRITE_MAYBE));
      use.tests = keys(use, Mode.TEST);
      use.unsets = keys(use, Mode.UNSET);
    }
    for (Use child : use.children) {
      use.absorb(child);
    }
  }

  private void passDownUnsets(Use use) {
    List<KeySet> unsets = new ArrayList<>(use.children.size());
    for (Use child : use.children) {
      unsets.add(child.unsets);
    }
    List<KeySet> siblings = KeySet.ofOthers(unsets);
    for (int i = 0; i < siblings.size(); i++) {
      use.children.get(i).unsetsOutside = use.unsetsOutside.union(siblings.get(i));
    }
  }
}
