package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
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

  /** The nodes that do something with a key, and those that read an inbox. */
  final List<Use> accessors = new ArrayList<>();

  final List<Use> inboxReaders = new ArrayList<>(0);

  /** Whether some branches that are ticked together claim an actuator. */
  boolean mayFight;

  private final Map<Object, Resource> byId = new HashMap<>();

  Usage(Layout layout) {
    uses = new ArrayList<>(layout.sites.length);
    List<Resource> inOrder = new ArrayList<>();
    layOut(layout, inOrder);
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
      keys = access.mode == mode ? keys.union(access.resource.alone) : keys;
    }
    return keys;
  }

  private void layOut(Layout layout, List<Resource> inOrder) {
    Use.Access[] none = {};
    List<Use.Access> accesses = new ArrayList<>();
    var bySite = new Use[layout.sites.length];
    for (Site site : layout.sites) {
      Use parent = site.parent == null ? null : bySite[site.parent.id];
      if (parent != null && site.plan.has(Trait.GROUP)) {
        bySite[site.id] = parent;
        continue;
      }
      accesses.clear();
      List<PortUse> ports = site.plan.ports();
      for (int i = 0; i < ports.size(); i++) {
        addAccesses(site.plan, ports.get(i), accesses, inOrder);
      }
      Use use = new Use(site, parent, accesses.toArray(none));
      bySite[site.id] = use;
      if (parent != null) {
        parent.children[parent.placed++] = use;
      }
      index(use);
    }
  }

  private void addAccesses(
      Plan plan, PortUse port, List<Use.Access> accesses, List<Resource> inOrder) {
    KeySpec<?> entry = port.source().key();
    if (entry == null) {
      return;
    }
    Resource key = byId.get(entry.id());
    if (key == null) {
      key = new Resource(entry.name());
      byId.put(entry.id(), key);
      inOrder.add(key);
    }
    boolean copes = port.mode() == Mode.READ && !port.source().needsKey();
    accesses.add(new Use.Access(copes ? Mode.READ_OPTIONAL : port.mode(), entry, key));
    if (port.mode() == Mode.WRITE
        && ((FlowRule) plan.kind().flowsLike()).mayUnsetWhatItWrites(plan)) {
      accesses.add(new Use.Access(Mode.UNSET, entry, key));
    }
  }

  private void index(Use use) {
    uses.add(use);
    if (use.accesses.length > 0) {
      accessors.add(use);
    }
    if (use.plan.code() instanceof InboxSpec) {
      inboxReaders.add(use);
    }
    for (Use.Access access : use.accesses) {
      if (access.mode.writes()) {
        access.resource.writers.add(use);
      } else if (access.mode == Mode.UNSET) {
        access.resource.unsetters.add(use);
      }
    }
  }

  private void gather(Use use) {
    if (use.accesses.length > 0) {
      use.writes = keys(use, Mode.WRITE).union(keys(use, Mode.WRITE_MAYBE));
      use.tests = keys(use, Mode.TEST);
      use.unsets = keys(use, Mode.UNSET);
    }
    for (Use child : use.children) {
      use.absorb(child);
    }
    mayFight |= use.mayFight();
  }

  private void passDownUnsets(Use use) {
    List<KeySet> unsets = new ArrayList<>(use.children.length);
    for (Use child : use.children) {
      unsets.add(child.unsets);
    }
    List<KeySet> siblings = KeySet.ofOthers(unsets);
    for (int i = 0; i < siblings.size(); i++) {
      use.children[i].unsetsOutside = use.unsetsOutside.union(siblings.get(i));
    }
  }
}
