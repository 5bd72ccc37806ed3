package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.FromFile;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the check knows of one site: what it does with keys, and what its subtree touches. */
final class Use {
  private static final Use[] NO_CHILDREN = {};
  private static final List<String> COUNT_PORTS =
      List.of("succeedAt", "attempts", "times", "retries");

  /** One thing that a node does with a key. */
  static final class Access {

    final Mode mode;
    final KeySpec<?> key;
    final Usage.Resource resource;

    Access(Mode mode, KeySpec<?> key, Usage.Resource resource) {
      this.mode = mode;
      this.key = key;
      this.resource = resource;
    }
  }

  final Site site;
  final Plan plan;

  /** The kind whose rule holds for the node. */
  final Kind like;

  final FlowRule rule;
  final @Nullable Use parent;

  /** The site's id. The subtree is the ids from here up to {@link #end}. */
  final int number;

  /** The children that the user wrote, with no groups between. */
  final Use[] children;

  /** Whether it belongs to a tree from a file that is part of a larger tree. */
  final boolean inFile;

  final Access[] accesses;

  /** How many of the children are in place. */
  int placed;

  // Kept here so that later passes need not fetch the plan, which in a large tree has left the
  // cache.
  final boolean returnsWork;
  private final boolean forks;

  int end;
  KeySet writes = EMPTY;
  KeySet tests = EMPTY;
  KeySet unsets = EMPTY;

  /** What nodes outside the subtree unset. */
  KeySet unsetsOutside = EMPTY;

  /** Whether the subtree holds a node that could not be seen into. */
  boolean hidden;

  /** Whether the subtree holds a node that claims an actuator. */
  boolean drives;

  /** Whether the subtree holds a {@code finallyRun}. */
  boolean cleansUp;

  Use(Site site, @Nullable Use parent, Access[] ownAccesses) {
    this.site = site;
    this.plan = site.plan;
    this.like = plan.kind().flowsLike();
    this.rule = (FlowRule) like;
    this.parent = parent;
    this.number = site.id;
    inFile = parent != null && (parent.inFile || parent.plan.code() instanceof FromFile);
    children = plan.children().isEmpty() ? NO_CHILDREN : new Use[plan.children().size()];
    end = number + 1;
    hidden = plan.has(Trait.HIDDEN);
    cleansUp = plan.has(Trait.CLEANS_UP);
    drives = !plan.claims().isEmpty();
    accesses = ownAccesses;
    returnsWork = plan.has(Trait.RETURNS_WORK);
    forks = children.length > 1 && (plan.actsAs(Trait.CONCURRENT) || plan.actsAs(Trait.PIPELINED));
  }

  /** Whether it runs its children side by side, and ends as a built-in parallel does. */
  boolean isParallel() {
    return like.has(Trait.CONCURRENT) && !isCustom();
  }

  /** Whether it ticks branches together, and some branch claims an actuator. */
  boolean mayFight() {
    return drives && forks;
  }

  /** Whether it is a user's parent that may tick any child at any time. */
  boolean isCustom() {
    return like.has(Trait.CUSTOM) && children.length > 0;
  }

  /** A loop's rounds, or a parallel's {@code succeedAt}; null if none was given. */
  @Nullable Count count() {
    for (String name : COUNT_PORTS) {
      if (plan.port(name) != null) {
        return count(name);
      }
    }
    return null;
  }

  @Nullable Count count(String name) {
    PortUse port = plan.port(name);
    if (port == null) {
      return null;
    }
    return port.source() instanceof Source.Constant<?> fixed
            && fixed.value() instanceof Integer value
        ? Count.exactly(value)
        : Count.ANY;
  }

  boolean contains(Use other) {
    return number <= other.number && other.number < end;
  }

  /** Whether the node itself accesses some key in this way. */
  boolean has(Mode mode) {
    for (Access access : accesses) {
      if (access.mode == mode) {
        return true;
      }
    }
    return false;
  }

  void absorb(Use child) {
    end = Math.max(end, child.end);
    writes = writes.union(child.writes);
    tests = tests.union(child.tests);
    unsets = unsets.union(child.unsets);
    drives |= child.drives;
    hidden |= child.hidden;
    cleansUp |= child.cleansUp;
  }
}
