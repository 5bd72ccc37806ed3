package dev.espalier.internal.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one numbered tree: a site for each use of a plan, parents first, and the keys that they use.
 *
 * <p>A wide sequence or fallback is cut into groups of at most eight children, so that a chain's
 * place fits into its status byte and a halt need not look at every child.
 */
public final class Layout {
  /** Ticking and halting recurse once per level, and this many fit a small thread stack. */
  public static final int MAX_DEPTH = 500;

  public static final int MAX_NODES = 1_000_000;
  public static final int CHAIN_WIDTH = 8;

  /** Groups and specialised steps take more frames, and this many levels of them still fit. */
  private static final int MAX_GROUPED_DEPTH = 200;

  /** Whether the tree is so deep that it has no groups, and is never specialised. */
  public final boolean isTall;

  public final Site[] sites;

  /** Whether a halt may have any of the user's code to run. */
  public final boolean hasStopHooks;

  public final boolean hasCleanUps;

  public final ActuatorNames actuatorNames;
  private final List<KeySpec<?>> keys;
  private final Set<Object> changedKeys = new HashSet<>();
  private final List<Site> shown;

  /** The caller has checked the plan against the two limits. */
  public Layout(Plan root) {
    isTall = root.groupedDepth() > MAX_GROUPED_DEPTH;
    shown = new ArrayList<>(root.size());
    sites = place(root);
    Map<Object, KeySpec<?>> keysById = new LinkedHashMap<>();
    boolean hooks = false;
    boolean cleanUps = false;
    boolean claims = false;
    for (Site site : sites) {
      Plan plan = site.plan;
      hooks |=
          plan.hasStopHook()
              || plan.has(Trait.ACTIVITY)
              || plan.has(Trait.CUSTOM)
              || plan.has(Trait.BLOCKING);
      cleanUps |= plan.has(Trait.CLEANS_UP);
      claims |= !plan.claims().isEmpty();
      List<PortUse> ports = plan.ports();
      for (int i = 0; i < ports.size(); i++) {
        PortUse port = ports.get(i);
        KeySpec<?> key = port.source().key();
        if (key != null) {
          // A key that is shared with a tree from a file is kept in the way that the file needs.
          KeySpec<?> first = keysById.putIfAbsent(key.id(), key);
          if (first != null && first.storage() == null && key.storage() != null) {
            keysById.put(key.id(), key);
          }
          if (port.mode().changesKey()) {
            changedKeys.add(key.id());
          }
        }
      }
    }
    hasStopHooks = hooks;
    hasCleanUps = cleanUps;
    keys = keysById.isEmpty() ? List.of() : List.copyOf(keysById.values());
    actuatorNames = new ActuatorNames(claims ? sites : new Site[0]);
  }

  /** Lists the sites that users see, by their numbers. */
  public List<Site> shown() {
    return shown;
  }

  /** Lists the keys that the tree's nodes use, in the order of their first use. */
  public List<KeySpec<?>> keys() {
    return keys;
  }

  public boolean nodesMayChange(KeySpec<?> key) {
    return key.storage() != null || changedKeys.contains(key.id());
  }

  /** Goes down and up by the sites' own links, so that a tall tree needs no deep stack. */
  private Site[] place(Plan root) {
    List<Site> placed = new ArrayList<>(root.size());
    List<List<Plan>> open = new ArrayList<>();
    Site site = add(root, null, 0, placed, open);
    for (int next = 0; site != null; ) {
      List<Plan> children = open.get(open.size() - 1);
      if (next < children.size()) {
        site = add(children.get(next), site, next, placed, open);
        next = 0;
      } else {
        open.remove(open.size() - 1);
        next = site.index + 1;
        site = site.parent;
      }
    }
    return placed.toArray(new Site[0]);
  }

  private Site add(
      Plan plan, @Nullable Site parent, int index, List<Site> placed, List<List<Plan>> open) {
    int lane = parent == null ? 0 : parent.lane;
    if (parent != null && index > 0 && !parent.plan.isSequential()) {
      Site left = parent.children[index - 1];
      lane = left.lane + left.plan.lanes();
    }
    List<Plan> children = isTall ? plan.children() : grouped(plan);
    Site site = new Site(placed.size(), plan, parent, index, lane, shown.size(), children.size());
    placed.add(site);
    open.add(children);
    if (site.shown) {
      shown.add(site);
    }
    return site;
  }

  /** Counts the levels of sites that a node takes up. */
  static int levelsOf(Plan plan) {
    int levels = 1;
    for (long span = CHAIN_WIDTH;
        plan.has(Trait.CHAIN) && span < plan.children().size();
        span *= CHAIN_WIDTH) {
      levels++;
    }
    return levels;
  }

  private static List<Plan> grouped(Plan plan) {
    List<Plan> children = plan.children();
    if (children.size() <= CHAIN_WIDTH || !plan.has(Trait.CHAIN)) {
      return children;
    }
    int span = CHAIN_WIDTH;
    while (span * CHAIN_WIDTH < children.size()) {
      span *= CHAIN_WIDTH;
    }
    List<Plan> groups = new ArrayList<>();
    for (int from = 0; from < children.size(); from += span) {
      List<Plan> part = children.subList(from, Math.min(from + span, children.size()));
      groups.add(
          part.size() == 1 ? part.get(0) : plan.edit().children(part).with(Trait.GROUP).build());
    }
    return groups;
  }
}
