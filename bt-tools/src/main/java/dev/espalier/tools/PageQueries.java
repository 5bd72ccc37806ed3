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
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers the page's questions about a recording, in JSON. Only our own page asks them. */
final class PageQueries {
  private static final Gson GSON =
      new GsonBuilder()
          .registerTypeAdapter(
              String.class,
              (JsonSerializer<String>)
                  (text, type, json) -> new JsonPrimitive(Text.printable(text)))
          .create();

  private record TreeAnswer(
      String id, boolean live, List<Outline.Item> nodes, List<String> labels) {}

  /**
   * What the history holds.
   *
   * @param newest the last tick, or the next if anything has happened since
   */
  private record Extent(
      long first, long last, long newest, Recording.Ending ending, List<Recording.Gap> gaps) {}

  private record SceneAnswer(
      String id, Extent extent, Pulse.@Nullable Reading pulse, Scene scene) {}

  private record Prepared(RecordedTree tree, ChangePicker changes) {}

  /** Tells the page that another tree now answers at the same address. */
  private final String id = Long.toHexString(ThreadLocalRandom.current().nextLong());

  private final Supplier<Recording> recordings;
  private final @Nullable Pulse pulse;
  private @Nullable Prepared prepared;

  /** Only a live tree has a pulse. */
  PageQueries(Supplier<Recording> recordings, @Nullable Pulse pulse) {
    this.recordings = recordings;
    this.pulse = pulse;
  }

  Optional<String> answer(URI request) {
    List<String> query = Arrays.asList(String.valueOf(request.getRawQuery()).split("&", -1));
    return switch (request.getRawPath()) {
      case "/api/tree" -> json(tree(prepare(recordings.get()).tree));
      case "/api/scene" -> json(scene(tick(query), false));
      case "/api/find" -> json(find(recordings.get(), query));
      default -> Optional.empty();
    };
  }

  /** Gives the scene that a page keeps once it can ask for no other. */
  String lastScene() {
    return GSON.toJson(scene(OptionalLong.empty(), true));
  }

  boolean hasEnded() {
    return pulse != null && pulse.read().end() != null;
  }

  /** It waits for the first question, so that attaching a viewer does not pay for it. */
  private synchronized Prepared prepare(Recording recording) {
    if (prepared == null) {
      RecordedTree tree = new RecordedTree(recording.outline());
      prepared = new Prepared(tree, new ChangePicker(tree));
    }
    return prepared;
  }

  private TreeAnswer tree(RecordedTree tree) {
    return new TreeAnswer(id, pulse != null, tree.nodes, tree.labels);
  }

  private SceneAnswer scene(OptionalLong tick, boolean last) {
    // Read first, so that the recording has all that came before an end.
    Pulse.Reading reading = pulse == null ? null : pulse.read();
    Recording recording = recordings.get();
    Moment newest = recording.at(Long.MAX_VALUE);
    Moment moment = newest;
    if (tick.isPresent()) {
      moment = recording.at(tick.getAsLong());
    } else if (reading == null || reading.end() != null || last) {
      moment = ending(recording, newest);
    }
    Prepared parts = prepare(recording);
    return new SceneAnswer(
        id,
        new Extent(
            recording.firstTick(),
            recording.lastTick(),
            newest.tick(),
            recording.ending(),
            recording.gaps()),
        reading,
        Scene.of(recording, moment, parts.tree, parts.changes));
  }

  /**
   * Closing a tree makes every node idle, so its last tick says more of how it ended. But a live
   * page must not go on showing as running what has been halted.
   */
  private Moment ending(Recording recording, Moment newest) {
    Moment last = recording.at(recording.lastTick());
    boolean cutShort = last.nodes().get(0).status() == Status.RUNNING;
    return cutShort && (pulse != null || newest.stop().isPresent()) ? newest : last;
  }

  /** Gives the nearest tick with a change, or with trouble; the same tick if there is none. */
  private static long find(Recording recording, List<String> query) {
    Predicate<Event> wanted =
        query.contains("trouble")
            ? event -> isTrouble(event, recording.outline())
            : event -> !(event instanceof Event.KeyWritten);
    long tick = Math.min(tick(query).orElse(Long.MAX_VALUE), recording.lastTick() + 1);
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

  private static OptionalLong tick(List<String> query) {
    return query.stream()
        .filter(part -> part.startsWith("tick="))
        .mapToLong(part -> Long.parseLong(part.substring("tick=".length())))
        .findFirst();
  }

  private static Optional<String> json(Object answer) {
    return Optional.of(GSON.toJson(answer));
  }
}
