package dev.espalier.verify.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The states that a search has come to, at the ends of ticks and inside them, and what leads to
 * each.
 */
public final class Graph {
  private static final int BYTES_OF_STATE = 110;
  private static final int BYTES_OF_EDGE = 24;

  /** One state, and the first way to it, which has the fewest ticks. */
  public static final class Point {
    final boolean endsTick;
    private final byte[] fingerprint;
    private final int hash;
    private final @Nullable Point parent;
    private final int[] picks;
    private @Nullable Edge incoming;
    public boolean canFinish;

    private Point(
        byte[] fingerprint, int hash, @Nullable Point parent, int[] picks, boolean endsTick) {
      this.fingerprint = fingerprint;
      this.hash = hash;
      this.parent = parent;
      this.picks = picks;
      this.endsTick = endsTick;
    }

    /** Gives the way from the start to here. */
    public Route route() {
      Deque<int[]> parts = new ArrayDeque<>();
      int ticks = 0;
      for (Point point = this; point.parent != null; point = point.parent) {
        parts.push(point.picks);
        ticks += point.endsTick ? 1 : 0;
      }
      return new Route(parts.stream().flatMapToInt(Arrays::stream).toArray(), ticks);
    }
  }

  /** The picks that lead through some whole ticks. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Route(int[] picks, int ticks) {
    public static final Route NONE = new Route(new int[0], 0);

    public Route thenTick(int[] more) {
      int[] all = Arrays.copyOf(picks, picks.length + more.length);
      System.arraycopy(more, 0, all, picks.length, more.length);
      return new Route(all, ticks + 1);
    }
  }

  private record Edge(Point from, @Nullable Edge next) {}

  private final List<Point> points = new ArrayList<>();
  private @Nullable Point[] table = new Point[1024];
  private long bytes;

  public int size() {
    return points.size();
  }

  /** Says about how much memory it holds. */
  public long bytes() {
    return bytes;
  }

  /** Notes a step to a state. Gives that state if it is new, and else null. */
  public @Nullable Point reach(
      Bytes fingerprint, @Nullable Point from, Choices choices, int since, boolean endsTick) {
    int hash = fingerprint.hash();
    int at = hash & (table.length - 1);
    for (Point known = table[at];
        known != null;
        at = (at + 1) & (table.length - 1), known = table[at]) {
      if (known.hash == hash && fingerprint.matches(known.fingerprint)) {
        link(from, known);
        return null;
      }
    }
    Point point = new Point(fingerprint.toArray(), hash, from, choices.since(since), endsTick);
    table[at] = point;
    points.add(point);
    link(from, point);
    bytes += BYTES_OF_STATE + fingerprint.size();
    if (2 * points.size() > table.length) {
      grow();
    }
    return point;
  }

  private void link(@Nullable Point from, Point to) {
    if (from != null && (to.incoming == null || !to.incoming.from.equals(from))) {
      to.incoming = new Edge(from, to.incoming);
      bytes += BYTES_OF_EDGE;
    }
  }

  private void grow() {
    table = new Point[2 * table.length];
    for (Point point : points) {
      int at = point.hash & (table.length - 1);
      while (table[at] != null) {
        at = (at + 1) & (table.length - 1);
      }
      table[at] = point;
    }
  }

  /**
   * Gives the shortest way to a state from which the tree cannot finish. The graph must be whole.
   */
  public Optional<Route> firstDeadEnd() {
    Deque<Point> due = new ArrayDeque<>();
    points.stream().filter(point -> point.canFinish).forEach(due::add);
    while (!due.isEmpty()) {
      for (Edge edge = due.pop().incoming; edge != null; edge = edge.next) {
        if (!edge.from.canFinish) {
          edge.from.canFinish = true;
          due.add(edge.from);
        }
      }
    }
    return points.stream()
        .filter(point -> point.endsTick && !point.canFinish)
        .findFirst()
        .map(Point::route);
  }
}
