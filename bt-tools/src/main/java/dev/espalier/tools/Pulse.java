package dev.espalier.tools;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What a recording cannot tell of a live tree: how long ago it ticked, and where a tick that has
 * not returned is. The ticking thread only stores numbers, and any other may read them.
 */
final class Pulse {
  enum End {
    CLOSED,
    DETACHED
  }

  /**
   * The pulse at one instant.
   *
   * @param quietSeconds since the latest tick began, or since the viewer was attached
   * @param inside the node that is being ticked, if any
   */
  record Reading(long quietSeconds, @Nullable Integer inside, @Nullable End end) {}

  private static final int NO_NODE = -1;

  private final AtomicLong tickedAt = new AtomicLong(System.nanoTime());
  private final AtomicInteger inside = new AtomicInteger(NO_NODE);

  /** By node, the one whose tick it was entered from. For a clean-up that is not its parent. */
  private int[] outer = {};

  private volatile @Nullable End end;

  void begin(int nodes) {
    outer = new int[nodes];
    tickedAt.set(System.nanoTime());
  }

  void tickStarted() {
    tickedAt.setOpaque(System.nanoTime());
    inside.setOpaque(NO_NODE);
  }

  void entered(int node) {
    outer[node] = inside.getPlain();
    inside.setOpaque(node);
  }

  /** A node may also be halted from outside its own tick, which changes nothing here. */
  void left(int node) {
    if (inside.getPlain() == node) {
      inside.setOpaque(outer[node]);
    }
  }

  void tickEnded() {
    inside.setOpaque(NO_NODE);
  }

  void end(End how) {
    end = how;
  }

  Reading read() {
    int node = inside.get();
    long since = tickedAt.get();
    return new Reading(
        (System.nanoTime() - since) / 1_000_000_000, node == NO_NODE ? null : node, end);
  }
}
