package dev.espalier.verify;

import dev.espalier.NodeInfo;
import dev.espalier.TreeListener;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.text.Text;
import dev.espalier.verify.graph.Graph.Route;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one path again, on a new tree, and writes down what happens. */
final class Story {
  final Timeline timeline = new Timeline();

  /** The unknown values that the path depends on. */
  final Set<String> unknowns = new LinkedHashSet<>();

  private final List<List<String>> ticks = new ArrayList<>();

  private Story() {}

  static Counterexample retell(Guesses searched, Route route, String title) {
    Story story = new Story();
    story.play(searched, route, new long[route.ticks() + 1], List.of());
    long[] real = story.timeline.times(route.ticks());
    List<String> assumptions = new ArrayList<>();
    if (real == null) {
      assumptions.add(
          "an order of timers that their durations rule out: " + story.timeline.order());
    }
    if (!story.unknowns.isEmpty()) {
      assumptions.add("values that lead this way for " + String.join(", ", story.unknowns));
    }
    long[] times =
        real != null ? real : Objects.requireNonNull(new Timeline().times(route.ticks()));
    return new Counterexample(
        story.text(title, real != null && story.timeline.hasTimers() ? times : null, assumptions),
        Arrays.stream(times).skip(1).mapToObj(Duration::ofNanos).toList(),
        assumptions,
        listener -> new Story().play(searched, route, times, List.of(listener)));
  }

  private void play(Guesses searched, Route route, long[] times, List<TreeListener> listeners) {
    Guesses guesses =
        new Guesses(searched.query, searched.knowledge, searched.watch, searched.memory, this);
    try (Machine machine = new Machine(guesses, listeners)) {
      guesses.choices.begin(route.picks());
      for (int tick = 1; tick <= route.ticks(); tick++) {
        ticks.add(new ArrayList<>());
        machine.clock.advance(Duration.ofNanos(times[tick] - times[tick - 1]));
        machine.tick();
        if (machine.hasFinished()) {
          tell("the tree has finished with " + machine.status());
        }
      }
      // The halts of closing are no part of the story.
      ticks.add(new ArrayList<>());
    }
    ticks.remove(ticks.size() - 1);
  }

  /** Gives the number of the tick under way. */
  int ticks() {
    return ticks.size();
  }

  void hear(Watch.Event.Type type, Site site) {
    if (site.children.length > 0) {
      return;
    }
    if (site.plan.role() == NodeInfo.Role.CONDITION) {
      if (type != Watch.Event.Type.STARTED) {
        tell(site, type == Watch.Event.Type.SUCCEEDED ? "is true" : "is false");
      }
      return;
    }
    tell(
        site,
        switch (type) {
          case STARTED -> "starts";
          case SUCCEEDED -> "succeeds";
          case FAILED -> "fails";
          case HALTED -> "is halted";
        });
  }

  void tell(Site site, String what) {
    List<String> lines = ticks.get(ticks.size() - 1);
    int last = lines.size() - 1;
    if (last >= 0
        && !what.equals("starts")
        && lines.get(last).equals(site.plan.name() + " starts")) {
      lines.set(last, lines.get(last) + " and " + what);
    } else {
      tell(site.plan.name() + " " + what);
    }
  }

  void tell(String line) {
    ticks.get(ticks.size() - 1).add(line);
  }

  private String text(String title, long @Nullable [] times, List<String> assumptions) {
    List<String> lines = new ArrayList<>(List.of(title));
    for (int tick = 1; tick <= ticks.size(); tick++) {
      lines.add(
          "  tick "
              + tick
              + (times == null ? "" : ", at " + Text.duration(Duration.ofNanos(times[tick]))));
      ticks.get(tick - 1).forEach(line -> lines.add("    " + line));
    }
    assumptions.forEach(assumption -> lines.add("  This assumes " + assumption + "."));
    return lines.stream().map(Text::printable).collect(Collectors.joining("\n"));
  }
}
