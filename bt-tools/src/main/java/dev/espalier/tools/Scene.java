package dev.espalier.tools;

import dev.espalier.Status;
import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Recording;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that the page shows for one tick. Nodes that never ran are left out. */
record Scene(
    Extent extent,
    long tick,
    double seconds,
    boolean paused,
    @Nullable String stop,
    List<NodeState> nodes,
    List<Entry> entries,
    Window window) {
  private static final int WINDOW_TICKS = 600;
  private static final int MAX_CHANGES = 4000;

  record Extent(
      String start, long first, long last, Recording.Ending ending, List<Recording.Gap> gaps) {}

  record NodeState(
      int id, Status status, Mark last, long since, Moment.@Nullable Failure failure) {}

  record Entry(String key, @Nullable String value, long written) {}

  /** A change of a leaf or the root, or with a node of -1, of the whole tree. */
  record Change(long tick, int node, String what, String detail) {}

  /** The ticks around the one that is shown, and the nodes that were running before them. */
  record Window(long from, long to, List<Integer> running, List<Change> changes) {}

  static Scene of(Recording recording, long tick) {
    Moment moment = recording.at(tick);
    return new Scene(
        new Extent(
            recording.start().toString(),
            recording.firstTick(),
            recording.lastTick(),
            recording.ending(),
            recording.gaps()),
        moment.tick(),
        moment.time().toMillis() / 1e3,
        moment.paused(),
        moment.stop().orElse(null),
        IntStream.range(0, moment.nodes().size())
            .filter(id -> moment.nodes().get(id).last() != Mark.IDLE)
            .mapToObj(id -> node(id, moment.nodes().get(id)))
            .toList(),
        moment.entries().stream()
            .map(entry -> new Entry(entry.key(), entry.value().orElse(null), entry.written()))
            .toList(),
        window(recording, moment.tick()));
  }

  private static NodeState node(int id, Moment.NodeState node) {
    return new NodeState(id, node.status(), node.last(), node.since(), node.failure().orElse(null));
  }

  /** A busy tree gets a narrower window, so that the answer stays small. */
  private static Window window(Recording recording, long tick) {
    BitSet parents = new BitSet();
    recording.outline().nodes().stream().skip(1).map(Outline.Item::parent).forEach(parents::set);
    parents.clear(0);
    for (int span = WINDOW_TICKS; ; span /= 4) {
      long to =
          Math.min(
              Math.max(tick + span / 4, recording.firstTick() + span), recording.lastTick() + 1);
      long from = Math.max(to - span, recording.firstTick());
      Deque<Change> changes = changes(recording, from, to, parents);
      if (changes.size() < MAX_CHANGES || span == 0) {
        List<Moment.NodeState> before = recording.at(from - 1).nodes();
        List<Integer> running =
            IntStream.range(0, before.size())
                .filter(id -> !parents.get(id) && before.get(id).status() == Status.RUNNING)
                .boxed()
                .toList();
        return new Window(from, to, running, List.copyOf(changes));
      }
    }
  }

  private static Deque<Change> changes(Recording recording, long from, long to, BitSet hidden) {
    Deque<Change> changes = new ArrayDeque<>();
    recording.replay(
        from,
        to,
        event -> {
          if (event instanceof Event.NodeChanged it
              && it.mark() != Mark.IDLE
              && !hidden.get(it.node())) {
            changes.add(new Change(it.tick(), it.node(), it.mark().name(), it.cause()));
          } else if (event instanceof Event.TreeChanged it) {
            changes.add(new Change(it.tick(), -1, it.turn().name(), it.detail()));
          }
          if (changes.size() > MAX_CHANGES) {
            changes.removeFirst();
          }
        });
    return changes;
  }
}
