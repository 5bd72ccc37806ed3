package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

/**
 * What a stretch of a run does to the blackboard, over all the paths that it can take.
 *
 * <p>A path <em>pauses</em> where a tick ends in the middle of it. Other branches run then, and may
 * unset keys.
 *
 * @param possible whether there is any such path
 * @param set keys that every path leaves set
 * @param fresh those of them that every path sets after its last pause
 * @param lost keys that some path leaves unset
 * @param mayPause whether some path pauses
 * @param slow whether every path goes through something that takes time
 */
public record Effect(
    boolean possible, KeySet set, KeySet fresh, KeySet lost, boolean mayPause, boolean slow) {
  public static final Effect NEVER = new Effect(false, EMPTY, EMPTY, EMPTY, false, false);
  public static final Effect NOTHING = new Effect(true, EMPTY, EMPTY, EMPTY, false, false);
  public static final Effect PAUSE = new Effect(true, EMPTY, EMPTY, EMPTY, true, true);
  public static final Effect MAYBE_PAUSE = new Effect(true, EMPTY, EMPTY, EMPTY, true, false);

  /** Most effects touch no key, and those are shared. */
  private static Effect of(KeySet set, KeySet fresh, KeySet lost, boolean mayPause, boolean slow) {
    if (set.isEmpty() && fresh.isEmpty() && lost.isEmpty()) {
      return slow ? PAUSE : mayPause ? MAYBE_PAUSE : NOTHING;
    }
    return new Effect(true, set, fresh, lost, mayPause, slow);
  }

  public static Effect setting(KeySet keys) {
    return keys.isEmpty() ? NOTHING : new Effect(true, keys, keys, EMPTY, false, false);
  }

  public static Effect losing(KeySet keys) {
    return keys.isEmpty() ? NOTHING : new Effect(true, EMPTY, EMPTY, keys, false, false);
  }

  /** This, and after it {@code next}. */
  public Effect then(Effect next) {
    if (!possible || !next.possible) {
      return NEVER;
    }
    if (isNothing() || next.isNothing()) {
      return isNothing() ? next : this;
    }
    KeySet bothSet = set.minus(next.lost).union(next.set);
    // Where nothing pauses the two are one set, and a long sequence keeps one for each child.
    boolean allFresh = fresh.equals(set);
    return of(
        bothSet,
        next.mayPause ? next.fresh : allFresh ? bothSet : fresh.minus(next.lost).union(next.fresh),
        lost.minus(next.set).union(next.lost),
        mayPause || next.mayPause,
        slow || next.slow);
  }

  /** Either this or {@code other}. */
  public Effect or(Effect other) {
    if (!possible || !other.possible || isSameAs(other)) {
      return possible ? this : other;
    }
    return of(
        set.intersect(other.set),
        fresh.intersect(other.fresh),
        lost.union(other.lost),
        mayPause || other.mayPause,
        slow && other.slow);
  }

  /** This and {@code other} side by side. Neither may vouch for a key that the other loses. */
  Effect beside(Effect other) {
    if (!possible || !other.possible) {
      return NEVER;
    }
    KeySet bothSet = set.union(other.set);
    boolean pauses = mayPause || other.mayPause;
    return of(
        bothSet,
        pauses ? EMPTY : bothSet,
        lost.union(other.lost).minus(bothSet),
        pauses,
        slow || other.slow);
  }

  /** This any number of times, or not at all. A second round loses nothing that one cannot. */
  public Effect anyTimes() {
    return NOTHING.or(this);
  }

  /** This where {@code happens} holds, and otherwise no path. */
  public Effect when(boolean happens) {
    return happens ? this : NEVER;
  }

  /** This, while others may unset {@code threatened} at each pause. */
  Effect under(KeySet threatened) {
    return mayPause && !threatened.isEmpty() ? then(losing(threatened.minus(fresh))) : this;
  }

  /** This, no longer vouching for {@code keys}: they are as they were before it. */
  Effect forgetting(KeySet keys) {
    return keys.isEmpty()
        ? this
        : new Effect(possible, set.minus(keys), fresh.minus(keys), lost, mayPause, slow);
  }

  /** The keys that are surely set after this, given those that were before it. */
  KeySet applyTo(KeySet before) {
    return before.minus(lost).union(set);
  }

  /** Is {@code equals}, whose first call on a record costs a cold JVM tens of milliseconds. */
  boolean isSameAs(Effect other) {
    return set == other.set
        && fresh == other.fresh
        && lost == other.lost
        && possible == other.possible
        && mayPause == other.mayPause
        && slow == other.slow;
  }

  private boolean isNothing() {
    return !mayPause && set.isEmpty() && lost.isEmpty();
  }
}
