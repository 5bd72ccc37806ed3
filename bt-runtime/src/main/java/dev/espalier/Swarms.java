package dev.espalier;

import dev.espalier.internal.model.Burst;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Likeness;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Lets trees that are {@linkplain Likeness alike} share one checked program, as when each agent of
 * a game makes a tree of its own object. The first few of a kind keep theirs, which has their
 * objects built in and is the faster for one robot.
 */
final class Swarms {
  private static final int SHARE_FROM = 16;

  private static final int MOST_KINDS = 1_024;
  private static final int MOST_NODES = 5_000;
  private static final Map<Integer, Swarm> BY_HASH = new ConcurrentHashMap<>();

  /** Its count is not synchronised: losing some only puts the sharing off. */
  private static final class Swarm {
    int unshared;

    /** Its trees keep it alive. In a burst it also outlives trees that come and go. */
    volatile @Nullable Reference<TreeDefinition> template;
  }

  private Swarms() {}

  static TreeDefinition define(Plan root, List<Key<?>> supplied) {
    TreeDefinition shared =
        root.size() <= MOST_NODES && root.depth() <= Layout.MAX_DEPTH
            ? share(swarmOf(root), root, supplied)
            : null;
    return shared != null ? shared : defineAlone(root, supplied);
  }

  private static TreeDefinition defineAlone(Plan root, List<Key<?>> supplied) {
    Burst.end();
    if (!root.hasOrigin()) {
      root.placeAt(Origin.ofCaller());
    }
    return new TreeDefinition(root, supplied, false, List.of());
  }

  private static Swarm swarmOf(Plan root) {
    Swarm swarm = BY_HASH.get(root.hash);
    if (swarm == null) {
      if (BY_HASH.size() >= MOST_KINDS) {
        BY_HASH.clear();
      }
      swarm = new Swarm();
      BY_HASH.put(root.hash, swarm);
    }
    return swarm;
  }

  private static @Nullable TreeDefinition share(Swarm swarm, Plan root, List<Key<?>> supplied) {
    Reference<TreeDefinition> kept = swarm.template;
    TreeDefinition template = kept == null ? null : kept.get();
    TreeDefinition shared = template == null ? null : instanceOf(template, root, supplied);
    if (shared != null) {
      swarm.unshared = 0;
      if (Burst.goOnWith(root)) {
        swarm.template = new SoftReference<>(template);
      }
      return shared;
    }
    if (++swarm.unshared < SHARE_FROM || !root.hasOrigin()) {
      return null;
    }
    swarm.unshared = 0;
    Plan plan = new Likeness().templateOf(root);
    if (plan == null) {
      return null;
    }
    template = new TreeDefinition(plan, supplied, false, List.of());

    swarm.template = new WeakReference<>(template);
    return instanceOf(template, root, supplied);
  }

  private static @Nullable TreeDefinition instanceOf(
      TreeDefinition template, Plan root, List<Key<?>> supplied) {
    Likeness likeness = new Likeness();
    return Likeness.areSame(supplied, template.supplied)
            && likeness.matches(root, template.layout.sites[0].plan)
        ? new TreeDefinition(template, likeness.objects(), likeness.serials())
        : null;
  }
}
