package dev.espalier.tools;

import dev.espalier.Status;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Recording;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that the page shows for one tick. Nodes that never ran are left out. */
record Scene(
    long tick,
    double seconds,
    boolean paused,
    @Nullable String stop,
    @Nullable Culprits culprits,
    List<NodeState> nodes,
    List<Entry> entries,
    ChangePicker.Window window,
    List<ChangePicker.Change> latest) {

  /** One node. Its reason is there if it is a parent whose status is its own. */
  record NodeState(
      int id,
      Status status,
      Mark last,
      long since,
      Moment.@Nullable Failure failure,
      @Nullable String awaited,
      @Nullable String reason) {}

  record Entry(String key, @Nullable String value, long written) {}

  static Scene of(Recording recording, Moment moment, RecordedTree tree, ChangePicker changes) {
    ChangePicker.Window window = changes.around(recording, moment.tick());
    return new Scene(
        moment.tick(),
        moment.time().toMillis() / 1e3,
        moment.paused(),
        moment.stop().orElse(null),
        Culprits.of(tree, moment, Math.min(moment.tick(), recording.lastTick())).orElse(null),
        IntStream.range(0, moment.nodes().size())
            .filter(id -> moment.nodes().get(id).last() != Mark.IDLE)
            .mapToObj(id -> node(tree, moment, id))
            .toList(),
        moment.entries().stream()
            .map(entry -> new Entry(entry.key(), entry.value().orElse(null), entry.written()))
            .toList(),
        window,
        changes.latest(recording, window, moment.tick()));
  }

  private static NodeState node(RecordedTree tree, Moment moment, int id) {
    Moment.NodeState node = moment.nodes().get(id);
    String reason = Culprits.ownReason(tree, id, each -> moment.nodes().get(each).status());
    return new NodeState(
        id,
        node.status(),
        node.last(),
        node.since(),
        node.failure().orElse(null),
        node.awaited().orElse(null),
        reason.isEmpty() ? null : reason);
  }
}
