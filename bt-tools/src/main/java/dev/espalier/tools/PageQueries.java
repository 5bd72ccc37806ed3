package dev.espalier.tools;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.espalier.Status;
import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Shape;
import dev.espalier.internal.text.Text;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers the page's questions about a recording, in JSON. Only our own page asks them. */
record PageQueries(Supplier<Recording> recordings, boolean live) {
  private static final Gson GSON =
      new GsonBuilder()
          .registerTypeAdapter(
              String.class,
              (JsonSerializer<String>)
                  (text, type, json) -> new JsonPrimitive(Text.printable(text)))
          .create();

  private record TreeAnswer(String start, boolean live, List<Outline.Item> nodes) {}

  Optional<String> answer(URI request) {
    List<String> query = Arrays.asList(String.valueOf(request.getRawQuery()).split("&", -1));
    return switch (request.getRawPath()) {
      case "/api/tree" -> json(tree(recordings.get()));
      case "/api/scene" -> json(Scene.of(recordings.get(), tick(query)));
      case "/api/find" -> json(find(recordings.get(), query));
      default -> Optional.empty();
    };
  }

  private TreeAnswer tree(Recording recording) {
    return new TreeAnswer(recording.start().toString(), live, recording.outline().nodes());
  }

  /** Gives the nearest tick with a change, or with trouble; the same tick if there is none. */
  private static long find(Recording recording, List<String> query) {
    Predicate<Event> wanted =
        query.contains("trouble")
            ? event -> isTrouble(event, recording.outline())
            : event -> !(event instanceof Event.KeyWritten);
    long tick = Math.min(tick(query), recording.lastTick() + 1);
    return (query.contains("back")
            ? recording.previous(tick, wanted)
            : recording.next(tick, wanted))
        .orElse(tick);
  }

  private static boolean isTrouble(Event event, Outline outline) {
    if (event instanceof Event.NodeChanged change) {
      boolean action = outline.nodes().get(change.node()).shape() == Shape.ACTION;
      return (action && change.mark() == Mark.HALTED)
          || ((action || change.node() == 0) && change.mark() == Mark.FAILURE);
    }
    return event instanceof Event.TreeChanged change && change.turn() == Event.Turn.STOPPED;
  }

  private static long tick(List<String> query) {
    return query.stream()
        .filter(part -> part.startsWith("tick="))
        .mapToLong(part -> Long.parseLong(part.substring("tick=".length())))
        .findFirst()
        .orElse(Long.MAX_VALUE);
  }

  private static Optional<String> json(Object answer) {
    return Optional.of(GSON.toJson(answer));
  }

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
        int id,
        Status status,
        Mark last,
        long since,
        Moment.@Nullable Failure failure,
        @Nullable String awaited) {}

    record Entry(String key, @Nullable String value, long written) {}

    /**
     * A change of a leaf or the root, a wait of any node, or with a node of -1, of the whole tree.
     */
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
      return new NodeState(
          id,
          node.status(),
          node.last(),
          node.since(),
          node.failure().orElse(null),
          node.awaited().orElse(null));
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
            } else if (event instanceof Event.NodeWaits it) {
              changes.add(
                  it.awaited().isEmpty()
                      ? new Change(it.tick(), it.node(), "RUNNING", "waits no longer")
                      : new Change(it.tick(), it.node(), "WAITING", "for " + it.awaited()));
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
}
