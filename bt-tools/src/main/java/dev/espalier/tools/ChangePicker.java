package dev.espalier.tools;

import dev.espalier.Status;
import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks from one tree's recordings the changes that the page draws and lists. */
final class ChangePicker {
  static final int MAX_LISTED = 60;
  private static final int WINDOW_TICKS = 600;
  private static final int MAX_IN_WINDOW = 4000;
  private static final int WHOLE_TREE = -1;

  /**
   * A change of a leaf or the root, a result that is a parent's own, a wait of any node, or with a
   * node of -1, a change of the whole tree.
   */
  record Change(long tick, int node, String what, String detail) {}

  /** The ticks around the one that is shown, and the nodes that were running before them. */
  record Window(long from, long to, List<Integer> running, List<Change> changes) {}

  private record Listed(long upTo, List<Change> changes) {}

  private final RecordedTree tree;

  /** A quiet tree is asked for the same old changes ten times a second. */
  private volatile Listed earlier = new Listed(-1, List.of());

  ChangePicker(RecordedTree tree) {
    this.tree = tree;
  }

  /** A busy tree gets a narrower window, so that the answer stays small. */
  Window around(Recording recording, long tick) {
    for (int span = WINDOW_TICKS; ; span /= 4) {
      long to =
          Math.min(
              Math.max(tick + span / 4, recording.firstTick() + span), recording.lastTick() + 1);
      long from = Math.max(to - span, recording.firstTick());
      Moment before = recording.at(from - 1);
      List<Change> changes = between(recording, before, from, to, MAX_IN_WINDOW);
      if (changes.size() < MAX_IN_WINDOW || span == 0) {
        List<Integer> running =
            listedNodes()
                .filter(id -> before.nodes().get(id).status() == Status.RUNNING)
                .boxed()
                .toList();
        return new Window(from, to, running, changes);
      }
    }
  }

  /** Gives the latest changes up to a tick of a window, however long ago they were. */
  List<Change> latest(Recording recording, Window window, long tick) {
    // The first tick that is held may have lost some of its events, so its state stands for them.
    long border = Math.max(window.from - 1, recording.firstTick());
    List<Change> all = new ArrayList<>();
    window.changes.stream().filter(it -> it.tick > border && it.tick <= tick).forEach(all::add);
    if (all.size() < MAX_LISTED) {
      long upTo = lastChangeIn(recording.at(border));
      Listed known = earlier;
      if (known.upTo != upTo) {
        known = new Listed(upTo, upTo(recording, upTo));
        earlier = known;
      }
      all.addAll(0, known.changes);
    }
    return lastOf(all);
  }

  /** Each node's state has the tick of its latest change, so quiet times need not be read. */
  private List<Change> upTo(Recording recording, long tick) {
    List<Change> found = new ArrayList<>();
    long first = recording.firstTick();
    long to = tick;
    for (int hops = 0; to > first && found.size() < MAX_LISTED; hops++) {
      if (hops == MAX_LISTED) {
        return found;
      }
      long from = Math.max(to - WINDOW_TICKS, first + 1);
      Moment before = recording.at(from - 1);
      found.addAll(0, between(recording, before, from, to, MAX_LISTED));
      to = lastChangeIn(before);
    }
    if (to <= first) {
      found.addAll(0, lastOfEachNode(recording.at(first)));
    }
    return lastOf(found);
  }

  private long lastChangeIn(Moment moment) {
    return listedNodes().mapToLong(id -> moment.nodes().get(id).since()).max().orElse(0);
  }

  /** Gives all that is known of the changes before the history begins. */
  private List<Change> lastOfEachNode(Moment moment) {
    return listedNodes()
        .filter(id -> moment.nodes().get(id).last() != Mark.IDLE)
        .mapToObj(id -> lastChange(id, moment.nodes().get(id)))
        .sorted(Comparator.comparingLong(Change::tick).thenComparing(it -> it.node == 0))
        .toList();
  }

  private static Change lastChange(int id, Moment.NodeState node) {
    String cause =
        node.last() == Mark.FAILURE ? node.failure().map(Moment.Failure::cause).orElse("") : "";
    return new Change(node.since(), id, node.last().name(), cause);
  }

  private static List<Change> lastOf(List<Change> all) {
    return List.copyOf(all.subList(Math.max(0, all.size() - MAX_LISTED), all.size()));
  }

  private IntStream listedNodes() {
    return IntStream.range(0, tree.nodes.size()).filter(this::isListed);
  }

  private boolean isListed(int node) {
    return node == 0 || tree.children(node).isEmpty();
  }

  private List<Change> between(Recording recording, Moment before, long from, long to, int most) {
    Status[] statuses =
        before.nodes().stream().map(Moment.NodeState::status).toArray(Status[]::new);
    Deque<Change> changes = new ArrayDeque<>();
    recording.replay(
        from,
        to,
        event -> {
          Change change = changeOf(event, statuses);
          if (change != null) {
            changes.add(change);
          }
          if (changes.size() > most) {
            changes.removeFirst();
          }
        });
    return List.copyOf(changes);
  }

  /** Also brings the statuses up to date. */
  private @Nullable Change changeOf(Event event, Status[] statuses) {
    if (event instanceof Event.NodeChanged it) {
      statuses[it.node()] =
          it.mark() == Mark.HALTED ? Status.IDLE : Status.valueOf(it.mark().name());
      String own = Culprits.ownReason(tree, it.node(), node -> statuses[node]);
      return it.mark() == Mark.IDLE || (own.isEmpty() && !isListed(it.node()))
          ? null
          : new Change(it.tick(), it.node(), it.mark().name(), own.isEmpty() ? it.cause() : own);
    }
    if (event instanceof Event.NodeWaits it) {
      return it.awaited().isEmpty()
          ? new Change(it.tick(), it.node(), "RUNNING", "waits no longer")
          : new Change(it.tick(), it.node(), "WAITING", "for " + it.awaited());
    }
    if (event instanceof Event.TreeChanged it) {
      Change plain = new Change(it.tick(), WHOLE_TREE, it.turn().name(), it.detail());
      return it.turn() != Event.Turn.STOPPED
          ? plain
          : tree.throwerIn(it.detail())
              .map(thrower -> new Change(it.tick(), thrower.node(), "THREW", thrower.thrown()))
              .orElse(plain);
    }
    return null;
  }
}
