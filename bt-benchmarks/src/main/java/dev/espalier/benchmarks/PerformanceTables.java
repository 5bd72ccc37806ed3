package dev.espalier.benchmarks;

import dev.espalier.benchmarks.compiling.CompileTime;
import dev.espalier.benchmarks.nodes.NodeWorkload;
import dev.espalier.benchmarks.state.ProvingCost;
import dev.espalier.benchmarks.workload.Blueprints;
import java.io.IOException;
import java.util.List;
import java.util.Random;

/** Prints the tables of the performance page. Arguments choose among the sections. */
public final class PerformanceTables {
  private static final List<String> SECTIONS =
      List.of(
          "robot",
          "ratios",
          "interfaces",
          "nodes",
          "kinds",
          "scale",
          "unseen",
          "warming",
          "wiring",
          "explain",
          "compile",
          "verify");
  private static final int AGENTS = 10_000;

  private PerformanceTables() {}

  /** Runs the named sections, or all of them. {@code robot:start:hot} is two rows of one. */
  public static void main(String[] args) throws IOException, InterruptedException {
    for (String section : args.length == 0 ? SECTIONS : List.of(args)) {
      List<String> words = List.of(section.split(":", -1));
      switch (words.get(0)) {
        case "robot" -> RobotRows.report(words.subList(1, words.size()));
        case "ratios" -> ratios();
        case "interfaces" -> interfaces();
        case "nodes" -> nodes();
        case "kinds" -> kinds();
        case "scale" -> scale();
        case "unseen" -> unseen();
        case "warming" -> Warming.report();
        case "wiring" -> wiring();
        case "explain" -> Explaining.report();
        case "verify" -> ProvingCost.report();
        case "compile" -> CompileTime.report();
        default ->
            throw new IllegalArgumentException(
                "there is no section '" + section + "'. Choose from " + SECTIONS + ".");
      }
    }
  }

  private static void ratios() {
    Table.start(
        "workload",
        "Espalier ns",
        "gdx-ai ns",
        "hand-written ns",
        "times as fast as gdx-ai",
        "times hand-written's time",
        "bytes per tick");
    for (String workload : List.of("mission", "wide", "deep", "ports")) {
      compare(
          workload,
          Timing.ofTick(workload, "dsl"),
          Timing.ofTick(workload, "gdx"),
          Timing.ofTick(workload, "hand"));
    }
    compare(
        "swarm",
        Timing.perAgent(AGENTS, "shared", 1),
        Timing.perAgent(AGENTS, "gdx", 1),
        Timing.perAgent(AGENTS, "hand", 1));
  }

  private static void compare(String workload, Timing ours, Timing gdx, Timing hand) {
    Table.row(
        workload,
        ours.nanos(),
        gdx.nanos(),
        hand.nanos(),
        gdx.nanos() / ours.nanos(),
        ours.nanos() / hand.nanos(),
        ours.bytes());
  }

  private static void interfaces() {
    Table.start(
        "workload",
        "DSL ns",
        "from XML",
        "with an empty listener",
        "with a listener of every node's ticks");
    for (String workload : List.of("mission", "wide", "deep", "ports")) {
      double dsl = Timing.ofTick(workload, "dsl").nanos();
      double xml = Timing.ofTick(workload, "xml").nanos();
      double heard = Timing.ofTick(workload, "listener").nanos();
      double followed = Timing.ofTick(workload, "follower").nanos();
      Table.row(workload, dsl, xml / dsl, heard / dsl, followed / dsl);
    }
  }

  private static void nodes() {
    Table.start("tree", "ns per tick", "bytes per tick");
    for (String workload :
        List.of("parallel", "timeout", "retry", "forEach", "exclusive", "big", "bigall")) {
      Timing timing = Timing.ofTick(workload, "dsl");
      Table.row(workload, timing.nanos(), timing.bytes());
    }
  }

  private static void kinds() {
    Table.start(
        "workload",
        "Espalier ns",
        "gdx-ai ns",
        "hand-written ns",
        "times hand-written's time",
        "bytes per tick");
    for (String workload : NodeWorkload.ALL) {
      Timing ours = Timing.ofNode(workload, "dsl");
      double gdx =
          NodeWorkload.exists(workload, "gdx")
              ? Timing.ofNode(workload, "gdx").nanos()
              : Table.NONE;
      double hand = Timing.ofNode(workload, "hand").nanos();
      Table.row(workload, ours.nanos(), gdx, hand, ours.nanos() / hand, ours.bytes());
    }
  }

  private static void scale() {
    Table.start("mission instances", "Espalier", "gdx-ai");
    Table.row(
        "bytes held per instance",
        Footprint.bytesPerMission("shared"),
        Footprint.bytesPerMission("gdx"));
    Table.row(
        "ns to make one",
        Timing.ofCreation("mission", "shared").nanos(),
        Timing.ofCreation("mission", "gdx").nanos());
    for (int agents : new int[] {AGENTS, 10 * AGENTS}) {
      Table.row(
          "ns per agent, " + agents + " agents",
          Timing.perAgent(agents, "shared", 1).nanos(),
          Timing.perAgent(agents, "gdx", 1).nanos());
    }
    Table.row(
        "ns per agent, " + AGENTS + " agents, with a recorder attached to one",
        Timing.perAgent(AGENTS, SwarmBenchmark.WATCHED, 1).nanos(),
        Table.NONE);
    Table.row(
        "ns per agent on each of two threads",
        Timing.perAgent(AGENTS, "shared", 2).nanos(),
        Timing.perAgent(AGENTS, "gdx", 2).nanos());
  }

  private static void wiring() {
    Table.start("tree", "ms to check and define");
    for (int keys : new int[] {100, 1_000, 10_000}) {
      Table.row(10 * keys + " nodes, " + keys + " keys", Timing.ofDefining(keys).nanos() / 1e6);
    }
  }

  private static void unseen() {
    Table.start("random tree", "nodes", "Espalier ns", "gdx-ai ns", "times as fast as gdx-ai");
    Random seeds = new Random();
    for (int i = 0; i < 3; i++) {
      String workload = "seed-" + seeds.nextInt(1_000_000);
      int nodes = Blueprints.named(workload).size();
      double ours = Timing.ofTick(workload, "dsl").nanos();
      double gdx = Timing.ofTick(workload, "gdx").nanos();
      Table.row(workload, nodes, ours, gdx, gdx / ours);
    }
  }
}
