package dev.espalier.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each use of a plan a site, and finds the tree's keys and actuators. */
public final class Layout {
  /** Ticking and halting recurse once per level, and this many fit a small thread stack. */
  public static final int MAX_DEPTH = 500;

  public static final int MAX_NODES = 1_000_000;

  /** The quick forms of steps take more frames, and this many levels of them fit a small stack. */
  private static final int MAX_QUICK_DEPTH = 200;

  /** Whether the tree is so deep that it must run on the steps that take the least stack. */
  final boolean isTall;

  final Site[] sites;
  final Actuators actuators;

  /** Whether a halt may have any of the user's code to run. */
  final boolean hasStopHooks;

  private final List<Site> shown = new ArrayList<>();
  private final List<KeySpec<?>> keys;
  private final Set<Object> changedKeys = new HashSet<>();

  /** The caller has checked the plan against the two limits. */
  public Layout(Plan root) {
    isTall = root.groupedDepth() > MAX_QUICK_DEPTH;
    sites = place(root);
    Map<Object, KeySpec<?>> keysById = new LinkedHashMap<>();
    boolean hooks = false;
    for (Site site : sites) {
      hooks |=
          site.plan.hasStopHook()
              || site.plan.has(Plan.Trait.ACTIVITY)
              || site.plan.has(Plan.Trait.CUSTOM)
              || site.plan.has(Plan.Trait.BLOCKING);
      for (PortUse port : site.plan.ports()) {
        KeySpec<?> key = port.source().key();
        if (key != null) {
          keysById.putIfAbsent(key.id(), key);
          if (port.mode().changesKey()) {
            changedKeys.add(key.id());
          }
        }
      }
    }
    hasStopHooks = hooks;
    keys = List.copyOf(keysById.values());
    actuators = new Actuators(sites, sites.length, isTall ? sites.length : 0);
  }

  public ActuatorNames actuatorNames() {
    return actuators.names;
  }

  /** Lists the sites that users see, by their numbers. */
  public List<Site> shown() {
    return shown;
  }

  /** Lists the keys that the tree's nodes use, in the order of their first use. */
  public List<KeySpec<?>> keys() {
    return keys;
  }

  boolean nodesMayChange(KeySpec<?> key) {
    return key.storage() != null || changedKeys.contains(key.id());
  }

  private record Pending(Plan plan, @Nullable Site parent, int index, int lane, boolean group) {}

  private Site[] place(Plan root) {
    List<Site> placed = new ArrayList<>(root.size());
    Deque<Pending> stack = new ArrayDeque<>();
    stack.push(new Pending(root, null, 0, 0, false));
    while (!stack.isEmpty()) {
      Pending next = stack.pop();
      List<Plan> children = isTall ? next.plan.children() : Chain.regroup(next.plan);
      Site site =
          new Site(
              placed.size(), next.plan, next.parent, next.index, number(next), children.size());
      placed.add(site);
      if (site.shown) {
        shown.add(site);
      }
      if (next.parent != null) {
        next.parent.children[next.index] = site;
      }
      int lane = site.lane + next.plan.lanes();
      for (int i = children.size() - 1; i >= 0; i--) {
        Plan child = children.get(i);
        lane = next.plan.isSequential() ? site.lane : lane - child.lanes();
        stack.push(new Pending(child, site, i, lane, Chain.isGroup(child)));
      }
    }
    return placed.toArray(Site[]::new);
  }

  private Site.Numbers number(Pending node) {
    Site parent = node.parent;
    return parent != null && (node.group || parent.plan.has(Plan.Trait.WRAPPER))
        ? new Site.Numbers(node.lane, parent.number, false)
        : new Site.Numbers(node.lane, shown.size(), true);
  }
}
