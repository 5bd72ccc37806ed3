package dev.espalier.internal.jit;

import dev.espalier.NodeInfo;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.state.Codes;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a tree into pieces that the JIT can each inline whole.
 *
 * <p>HotSpot inlines about 8,000 bytes of code, 15 calls deep, into one method. Left to itself it
 * stops wherever that runs out, often inside a leaf, and the rest then goes through shared code
 * that knows no constants. So we choose the cuts, and put them where few ticks cross: in front of
 * long actions and guarded branches, of which a tick enters few, and not in front of the guards,
 * which it may try by the dozen.
 */
final class Partition {
  private static final int BYTES = 5_500;

  /**
   * A cut that every tick crosses is dear, so we leave the user's methods less room to avoid it.
   */
  private static final int BYTES_BEFORE_BUSY_CUT = 6_700;

  private static final int TRACE_BYTES = 110;

  private static final int LEVELS = 15;

  /** A leaf's own calls, and two levels of the user's. */
  private static final int LEAF_LEVELS = 6;

  private final int[] bytes;
  private final int[] levels;
  private final boolean[] startsWithCondition;
  private final boolean[] cut;
  private final boolean traced;

  Partition(Layout layout, boolean observed, boolean traced) {
    this.traced = traced;
    Site[] sites = layout.sites;
    bytes = new int[sites.length];
    levels = new int[sites.length];
    startsWithCondition = new boolean[sites.length];
    cut = new boolean[sites.length];
    for (int id = sites.length - 1; id >= 0; id--) {
      weigh(sites[id], observed && sites[id].shown);
      while (bytes[id] > BYTES && cutBelow(sites[id])) {}
    }
  }

  boolean cutsAt(Site site) {
    return cut[site.id];
  }

  private void weigh(Site site, boolean watched) {
    boolean leaf = site.children.length == 0;
    boolean chain = site.plan.has(Trait.CHAIN);
    int ownLevels =
        (leaf ? LEAF_LEVELS : chain ? 2 : site.plan.has(Trait.CUSTOM) ? 3 : 1)
            + (watched ? 1 : 0)
            + (traced ? 1 : 0);
    bytes[site.id] =
        ownBytes(site, chain, watched) + (watched ? 300 : 0) + (traced ? TRACE_BYTES : 0);
    levels[site.id] = ownLevels + (Screen.isGuard(site) ? 1 : 0);
    startsWithCondition[site.id] =
        leaf
            ? site.plan.role() == NodeInfo.Role.CONDITION
            : startsWithCondition[site.children[0].id];
    for (Site child : site.children) {
      // Other controls call their children through a list, which the JIT cannot see into anyway.
      cut[child.id] =
          (!chain && site.plan.role() == NodeInfo.Role.CONTROL)
              || levels[child.id] + ownLevels > LEVELS;
      if (!cut[child.id]) {
        bytes[site.id] += Screen.isGuard(child) ? 2 * bytes[child.id] + 80 : bytes[child.id];
        levels[site.id] = Math.max(levels[site.id], levels[child.id] + ownLevels);
      }
    }
  }

  /** Estimates the code of a node, with its ports and a small method of the user's. */
  private static int ownBytes(Site site, boolean chain, boolean watched) {
    if (site.children.length > 0) {
      return chain && site.children.length > 2 ? 420 : 200;
    }
    int ports = 40 * site.plan.ports().size();
    if (site.plan.role() == NodeInfo.Role.CONDITION) {
      return ports + 80;
    }
    if (!site.plan.has(Trait.INSTANT)) {
      return ports + 450;
    }
    return ports + (watched || !site.plan.claims().isEmpty() ? 240 : 120);
  }

  private boolean cutBelow(Site site) {
    Site chosen = heaviest(site, true);
    chosen =
        chosen == null && bytes[site.id] > BYTES_BEFORE_BUSY_CUT ? heaviest(site, false) : chosen;
    if (chosen == null) {
      return false;
    }
    cut[chosen.id] = true;
    for (Site above = chosen.parent; above != null && above.id >= site.id; above = above.parent) {
      bytes[above.id] -= bytes[chosen.id];
    }
    return true;
  }

  private @Nullable Site heaviest(Site site, boolean onlyRarelyEntered) {
    Site heaviest = null;
    for (Site child : site.children) {
      if (!cut[child.id]) {
        Site candidate =
            !onlyRarelyEntered || isRarelyEntered(site, child) ? child : heaviest(child, true);
        if (candidate != null && (heaviest == null || bytes[candidate.id] >= bytes[heaviest.id])) {
          heaviest = candidate;
        }
      }
    }
    return heaviest;
  }

  private boolean isRarelyEntered(Site parent, Site child) {
    boolean guarded =
        child.index > 0
            && parent.plan.kind() instanceof Chain chain
            && chain.passes() == Codes.SUCCESS;
    return !child.plan.has(Trait.INSTANT) && (guarded || !startsWithCondition[child.id]);
  }
}
