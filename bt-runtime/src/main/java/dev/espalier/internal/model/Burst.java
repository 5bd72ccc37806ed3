package dev.espalier.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * Spares the nodes of a swarm the search of the stack for their source lines, which is nearly all
 * that it costs to make one.
 *
 * <p>A burst is on while trees that share a program, and have come from the same lines many times,
 * follow one another closely. Their nodes then go without an origin, since that program has them.
 * One that turns out to be part of some other tree gets the origin of its parent.
 *
 * <p>Threads race here without harm: at worst an origin is looked for, or is a parent's.
 */
public final class Burst {
  private static final long LONGEST_GAP_NANOS = 20_000_000;
  private static final int SLOTS = 1 << 13;
  private static final int PROBES = 4;

  /**
   * How many trees must share a program, with no other tree between them, before a burst begins.
   */
  private static final int RUN_UP = 48;

  /** The first hashes of the nodes, near their low bits. It is null while there is no burst. */
  private static int @Nullable [] expected;

  private static int inARow;
  private static long lastTreeAt;
  private static boolean timed;

  private Burst() {}

  static boolean expects(int hash) {
    int[] hashes = expected;
    if (hashes == null || hashes[slotOf(hash, hashes)] != hash) {
      return false;
    }
    if (!timed && System.nanoTime() - lastTreeAt > LONGEST_GAP_NANOS) {
      end();
      return false;
    }
    timed = true;
    return true;
  }

  /** Notes a tree that has shared a program. Gives true if its nodes have just become expected. */
  public static boolean goOnWith(Plan root) {
    if (inARow < RUN_UP) {
      inARow++;
      return false;
    }
    lastTreeAt = System.nanoTime();
    timed = false;
    if (root.hasOrigin()) {
      int[] hashes = expected;
      hashes = hashes == null ? new int[SLOTS] : hashes;
      expect(root, hashes);
      expected = hashes;
    }
    return root.hasOrigin();
  }

  private static int slotOf(int hash, int[] hashes) {
    int slot = hash & (SLOTS - 1);
    for (int probe = 1; probe < PROBES && hashes[slot] != hash && hashes[slot] != 0; probe++) {
      slot = (slot + 1) & (SLOTS - 1);
    }
    return slot;
  }

  private static void expect(Plan plan, int[] hashes) {
    hashes[slotOf(plan.firstHash, hashes)] = plan.firstHash;
    for (Plan child : plan.children()) {
      expect(child, hashes);
    }
  }

  public static void end() {
    expected = null;
    inARow = 0;
  }
}
