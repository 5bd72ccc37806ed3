package dev.espalier.engine;

import org.jspecify.annotations.Nullable;

/**
 * One use of a plan in a tree. Its id is the index of its status in a run's state.
 *
 * <p>Users see fewer nodes than there are sites: the groups that a wide chain is cut into are not
 * shown, and a wrapper is shown as one node with what it wraps.
 */
public final class Site {
  final int id;
  final Plan plan;
  final @Nullable Site parent;
  final int index;
  final int lane;
  final int number;
  final boolean shown;
  final Site[] children;

  Site(int id, Plan plan, @Nullable Site parent, int index, Numbers numbers, int childCount) {
    this.id = id;
    this.plan = plan;
    this.parent = parent;
    this.index = index;
    this.lane = numbers.lane();
    this.number = numbers.number();
    this.shown = numbers.shown();
    this.children = new Site[childCount];
  }

  record Numbers(int lane, int number, boolean shown) {}

  public Plan plan() {
    return plan;
  }

  /** Gives the number, in pre-order, of the node that users see this site as part of. */
  public int number() {
    return number;
  }

  /** Gives the number of the parent that users see, or -1 for the root. */
  public int parentNumber() {
    return parent == null ? -1 : parent.number;
  }

  /** Gives the site that describes this one: itself, or what it wraps. */
  public Site face() {
    Site face = this;
    while (face.plan.has(Plan.Trait.WRAPPER)) {
      face = face.children[0];
    }
    return face;
  }
}
