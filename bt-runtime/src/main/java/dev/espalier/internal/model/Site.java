package dev.espalier.internal.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One use of a plan in a tree.
 *
 * <p>Users see fewer nodes than there are sites: the groups that a wide chain is cut into are not
 * shown, and a wrapper is shown as one node with what it wraps.
 */
public final class Site {
  private static final Site[] NO_CHILDREN = {};

  /** Its place in the layout, which is also the index of its status in a tree's state. */
  public final int id;

  /** The id of the {@code NodeInfo} that users see it as, or as part of. */
  public final int number;

  public final boolean shown;
  public final Plan plan;
  public final @Nullable Site parent;

  /** Its place among its parent's children. */
  public final int index;

  /** Actions with the same lane are never active together, and so may share slots. */
  public final int lane;

  public final Site[] children;

  /** Whether it is part of a clean-up, which may run while its ancestors do not. */
  public final boolean inCleanUp;

  /** Whether it is below an {@code urgent}. */
  public final boolean urgent;

  Site(
      int id,
      Plan plan,
      @Nullable Site parent,
      int index,
      int lane,
      int nextNumber,
      int childCount) {
    this.id = id;
    this.plan = plan;
    this.parent = parent;
    this.index = index;
    this.lane = lane;
    this.children = childCount == 0 ? NO_CHILDREN : new Site[childCount];
    this.shown = parent == null || !(plan.has(Trait.GROUP) || parent.plan.has(Trait.WRAPPER));
    this.number = parent == null || shown ? nextNumber : parent.number;
    this.inCleanUp =
        parent != null && (parent.inCleanUp || (index == 1 && parent.plan.has(Trait.CLEANS_UP)));
    this.urgent = parent != null && (parent.urgent || parent.plan.has(Trait.URGENT));
    if (parent != null) {
      parent.children[index] = this;
    }
  }

  /** Gives the site that describes this one: itself, or what it wraps. */
  public Site face() {
    Site face = this;
    while (face.plan.has(Trait.WRAPPER)) {
      face = face.children[0];
    }
    return face;
  }

  /** Says whether a site is this one, or below it. */
  public boolean contains(Site other) {
    Site above = other;
    while (above != null && above.id > id) {
      above = above.parent;
    }
    return above != null && above.id == id;
  }

  /** Says whether another site is in a branch that runs side by side with this one's. */
  public boolean runsBeside(Site other) {
    Site mine = this;
    Site theirs = other;
    // In pre-order the site with the greater id is never an ancestor of the other.
    while (mine.id != theirs.id) {
      if (mine.id > theirs.id) {
        mine = Objects.requireNonNull(mine.parent);
      } else {
        theirs = Objects.requireNonNull(theirs.parent);
      }
    }
    return mine.id != id
        && mine.id != other.id
        && (mine.plan.actsAs(Trait.CONCURRENT) || mine.plan.actsAs(Trait.PIPELINED));
  }
}
