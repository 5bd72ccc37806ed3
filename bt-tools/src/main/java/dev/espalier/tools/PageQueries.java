package dev.espalier.tools;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Shape;
import dev.espalier.internal.text.Text;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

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
}
