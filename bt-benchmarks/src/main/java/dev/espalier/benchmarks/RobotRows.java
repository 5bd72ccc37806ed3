package dev.espalier.benchmarks;

import dev.espalier.benchmarks.ColdStart.Times;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * What a robot's tree costs as people really run it, beside gdx-ai. Each row grows its tree from a
 * new seed, unless the system property {@code seed} gives one.
 */
final class RobotRows {
  private static final List<String> ROWS =
      List.of("start", "paced", "quick", "hot", "recorded", "mission", "agents", "build", "bytes");
  private static final int AGENTS = 5_000;

  private final long seed = Long.getLong("seed", new Random().nextInt(1_000_000));
  private final String tree = "robot-" + seed;

  private RobotRows() {}

  /** Prints the named rows, or all of them. */
  static void report(List<String> rows) throws IOException, InterruptedException {
    Table.start("55 nodes", "Espalier", "gdx-ai", "multiple of gdx-ai's");
    for (String row : rows.isEmpty() ? ROWS : rows) {
      new RobotRows().print(row);
    }
  }

  private void print(String row) throws IOException, InterruptedException {
    switch (row) {
      case "start" ->
          cold(
              "cold JVM, to the end of the first tick, ms",
              new ColdStart(seed, 15, 1),
              times -> times.toFirstTick() / 1e6);
      case "paced" -> {
        ColdStart paced = new ColdStart(seed, 3, 500);
        cold("cold JVM at 50 Hz, median tick, us", paced, times -> times.medianTick() / 1e3);
        cold("cold JVM at 50 Hz, worst later tick, us", paced, times -> times.worstTick() / 1e3);
      }
      case "quick" ->
          each(
              "tick on the quick compiler alone, ns",
              engine -> Timing.ofTickOnTheQuickCompiler(tree, engine).nanos());
      case "hot" -> each("hot tick, ns", engine -> Timing.ofTick(tree, engine).nanos());
      case "recorded" ->
          compare(
              "hot tick with a recorder on, against none, ns",
              tree,
              Timing.ofTick(tree, "recorded").nanos(),
              Timing.ofTick(tree, "gdx").nanos());
      case "mission" ->
          compare(
              "hot tick, ns",
              "mission",
              Timing.ofTick("mission", "dsl").nanos(),
              Timing.ofTick("mission", "gdx").nanos());
      case "agents" ->
          each(
              "5,000 agents, each with its own `Tree.of`: tick, ns",
              engine -> Timing.perAgent(AGENTS, tree, engine, 1).nanos());
      case "build" ->
          each(
              "5,000 agents: building one, us",
              engine -> Timing.ofCreation(tree, engine).nanos() / 1e3);
      case "bytes" -> {
        Checksums.verifySwarm(tree + "/dsl", Contestant.named(tree + "/dsl"));
        each(
            "5,000 agents: bytes held by one",
            engine -> Footprint.bytesPerAgent(tree + "/" + engine, AGENTS));
      }
      default ->
          throw new IllegalArgumentException(
              "there is no row '" + row + "'. Choose from " + ROWS + ".");
    }
  }

  private void cold(String label, ColdStart jvms, ToDoubleFunction<Times> figure) {
    compare(label, tree, ColdStart.median(jvms.ours, figure), ColdStart.median(jvms.gdx, figure));
  }

  private void each(String label, ToDoubleFunction<String> ofEngine) {
    compare(label, tree, ofEngine.applyAsDouble("dsl"), ofEngine.applyAsDouble("gdx"));
  }

  private static void compare(String label, String workload, double ours, double gdx) {
    Table.row(label + " (" + workload + ")", ours, gdx, ours / gdx);
  }
}
