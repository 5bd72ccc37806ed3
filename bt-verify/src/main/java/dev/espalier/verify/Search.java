package dev.espalier.verify;

import dev.espalier.NodeInfo;
import dev.espalier.TickException;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.verify.graph.Choices;
import dev.espalier.verify.graph.Graph;
import dev.espalier.verify.graph.Graph.Point;
import dev.espalier.verify.graph.Graph.Route;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Visits every state that a tree can come to, tick by tick, so that the first counterexample is a
 * shortest one.
 *
 * <p>From each state it tries every path through one tick. A path that comes to a known state in
 * the middle of the tick ends there, which is why fifty checks in a row are not 2^50 paths.
 */
final class Search {
  /** Paths that come to no new state count towards the limit too, or a search might never end. */
  private static final int PATHS_PER_STATE = 20;

  /**
   * A state whose next tick is to be tried. One with a stop or a clean-up under way cannot be
   * copied, and is reached by repeating the ticks since the last that could.
   */
  private record Start(Point point, Machine.Saved saved, Route since) {}

  /** A state on the path under way, and how many picks came before it. */
  private record Mark(Point point, int position) {}

  private final Query query;
  private final Guesses guesses;
  private final Choices choices;
  private final Graph graph = new Graph();
  private final Deque<Start> due = new ArrayDeque<>();
  private final Deque<Mark> marks = new ArrayDeque<>();
  private final Machine machine;
  private final long heapToUse = Runtime.getRuntime().maxMemory() / 10 * 7;
  private boolean merging;
  private long paths;
  private boolean cutOff;
  private @Nullable Counterexample counterexample;

  private Search(Query query, Knowledge knowledge, Watch watch, GuessedMemory memory) {
    this.query = query;
    guesses = new Guesses(query, knowledge, watch, memory, null);
    choices = guesses.choices;
    machine = new Machine(guesses, List.of());
    guesses.trail.atMergePoint = this::merge;
  }

  static Verdict run(Query query, Knowledge knowledge, Watch watch, GuessedMemory memory) {
    while (true) {
      try {
        return new Search(query, knowledge, watch, memory).verdict();
      } catch (Watch.Widened again) {
        // States that differ in what a claim has now asked about may have been taken for one.
      }
    }
  }

  private Verdict verdict() {
    try (machine) {
      Point first = graph.reach(machine.fingerprint.of(null), null, choices, 0, true);
      due.add(new Start(Objects.requireNonNull(first), machine.save(), Route.NONE));
      while (!due.isEmpty() && goesOn()) {
        tryEveryPath(due.remove());
      }
      merging = false;
    }
    boolean whole =
        counterexample == null && guesses.uncovered.isEmpty() && guesses.memory.isEmpty();
    return new Verdict(
        guesses,
        graph.size(),
        cutOff && guesses.uncovered.size() == 1,
        counterexample,
        whole ? neverRun() : List.of(),
        whole ? graph.firstDeadEnd().map(this::deadEnd).orElse(null) : null);
  }

  private boolean goesOn() {
    return counterexample == null && !cutOff;
  }

  private void tryEveryPath(Start start) {
    marks.clear();
    marks.push(new Mark(start.point, start.since.picks().length));
    choices.begin(start.since.picks());
    while (true) {
      machine.restore(start.saved);
      merging = false;
      for (int i = 0; i < start.since.ticks(); i++) {
        machine.tick();
      }
      merging = true;
      TickException bug = machine.tick();
      if (!choices.isCoasting()) {
        endTick(start, bug);
      }
      machine.dropPath();
      checkLimits();
      if (!goesOn() || !choices.advance()) {
        return;
      }
      while (marks.element().position >= choices.size()) {
        marks.pop();
      }
    }
  }

  private void merge(Site next) {
    if (merging && choices.isAhead() && choices.position() > marks.element().position) {
      Mark last = marks.element();
      Point point =
          graph.reach(machine.fingerprint.of(next), last.point, choices, last.position, false);
      if (point == null) {
        choices.coast();
      } else {
        marks.push(new Mark(point, choices.position()));
      }
    }
  }

  private void endTick(Start start, @Nullable TickException bug) {
    Mark last = marks.element();
    if (bug != null) {
      if (guesses.uncovered.isEmpty()) {
        guesses.uncovered.add(
            "in tick "
                + routeToHere().ticks()
                + " the tree can stop with a bug: "
                + bug.getMessage());
      }
      if (!guesses.memory.isEmpty()) {
        // A guess may be to blame, such as that a key's first value was set. Retelling notes which.
        var unused = Story.retell(guesses, routeToHere(), "");
        cutOff = true;
      }
      return;
    }
    for (Query.Claim claim : query.claims()) {
      if (claim.happens().test(machine.now)) {
        Route route = routeToHere();
        counterexample =
            Story.retell(
                guesses, route, '"' + claim.what() + "\" happens in tick " + route.ticks());
        return;
      }
    }
    last.point.canFinish |= machine.hasFinished();
    if (query.once() && machine.hasFinished() && !machine.isUnsettled()) {
      return;
    }
    guesses.watch.forgetEvents();
    Point point =
        graph.reach(machine.fingerprint.of(null), last.point, choices, last.position, true);
    if (point != null) {
      due.add(
          machine.isUnsettled() || machine.fingerprint.sawWait()
              ? new Start(point, start.saved, new Route(choices.since(0), start.since.ticks() + 1))
              : new Start(point, machine.save(), Route.NONE));
    }
  }

  private Route routeToHere() {
    Mark last = marks.element();
    return last.point.route().thenTick(choices.since(last.position));
  }

  private void checkLimits() {
    if (graph.size() > query.limit() || ++paths > (long) PATHS_PER_STATE * query.limit()) {
      cutOff(
          "the search reached its limit of "
              + query.limit()
              + " states. Narrow some leaves' answers, explore a subtree, or raise the limit.");
    } else if (graph.bytes() + (long) due.size() * machine.bytesOfSaved() > heapToUse) {
      cutOff(
          "the search would have filled the heap after "
              + graph.size()
              + " states. Narrow some leaves' answers, explore a subtree, or raise -Xmx.");
    }
  }

  private void cutOff(String reason) {
    cutOff = true;
    guesses.uncovered.add(reason);
  }

  /** Lists the highest nodes that no path came to. */
  private List<NodeInfo> neverRun() {
    boolean[] reached = guesses.trail.reached;
    return query.sites().stream()
        .filter(
            site ->
                site.parent != null
                    && !reached[site.id]
                    && !site.plan.has(Trait.GROUP)
                    && reached[holderOf(site).id])
        .map(query::node)
        .toList();
  }

  private static Site holderOf(Site site) {
    Site parent = Objects.requireNonNull(site.parent);
    return parent.plan.has(Trait.GROUP) ? holderOf(parent) : parent;
  }

  private Counterexample deadEnd(Route route) {
    return Story.retell(
        guesses,
        route,
        route.ticks() == 0
            ? "the tree never finishes"
            : "the tree can never finish after tick " + route.ticks());
  }
}
