package dev.espalier.benchmarks;

import dev.espalier.Tree;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * Measures, each in a JVM that has done nothing else, how a tree warms up, and what its faster code
 * leaves behind.
 */
public final class Warming {
  private static final int WINDOW_TICKS = 500;

  private Warming() {}

  static void report() throws IOException, InterruptedException {
    Table.start(
        "warming in a tight loop",
        "ns per tick, plain",
        "slowest 0.1 s after that",
        "last 0.1 s",
        "longest tick after the 1,000th, us");
    for (String workload : List.of("mission", "big", "bigall")) {
      Jvm.run(Warming.class, "warming", workload);
    }
    Table.start("10,000 definitions, specialised and dropped", "classes loaded", "classes left");
    Jvm.run(Warming.class, "leak", "mission");
  }

  /** Prints one row. */
  public static void main(String[] args) {
    switch (args[0]) {
      case "warming" -> warming(args[1]);
      default -> leak();
    }
  }

  /** The plain figure is that of the last ticks before a definition counts as hot. */
  private static void warming(String workload) {
    SimulatedRobot robot = new SimulatedRobot(0);
    Runnable tree = Contestant.named(workload + "/dsl").instantiate(robot);
    long longest = 0;
    long plain = 0;
    for (int i = 0; i < 9_900; i++) {
      long nanos = timeTick(robot, tree);
      longest = i < 1_000 ? 0 : Math.max(longest, nanos);
      plain += i < 9_900 - 4 * WINDOW_TICKS ? 0 : nanos;
    }
    double slowest = 0;
    double last = 0;
    for (int window = 0; window < 200; window++) {
      long total = 0;
      int ticks = 0;
      for (; total < 100_000_000; ticks++) {
        long nanos = timeTick(robot, tree);
        longest = Math.max(longest, nanos);
        total += nanos;
      }
      last = (double) total / ticks;
      slowest = Math.max(slowest, last);
    }
    Table.row(workload, plain / (4.0 * WINDOW_TICKS), slowest, last, longest / 1e3);
  }

  private static long timeTick(SimulatedRobot robot, Runnable tree) {
    robot.update();
    long start = System.nanoTime();
    tree.run();
    return System.nanoTime() - start;
  }

  private static void leak() {
    var classes = ManagementFactory.getClassLoadingMXBean();
    makeHotAndDrop(10);
    long loadedBefore = classes.getTotalLoadedClassCount();
    int before = classes.getLoadedClassCount();
    makeHotAndDrop(10_000);
    Table.row(
        "a six-node tree",
        (double) (classes.getTotalLoadedClassCount() - loadedBefore),
        Math.max(0, classes.getLoadedClassCount() - before));
  }

  private static void makeHotAndDrop(int definitions) {
    for (int i = 0; i < definitions; i++) {
      try (Tree tree =
          Tree.of(
              EspalierTrees.root("exclusive", SimulatedRobotNodes.of(new SimulatedRobot(i)))
                  .invert())) {
        for (int tick = 0; tick < 10_001; tick++) {
          tree.tick();
        }
      }
    }
    System.gc();
    System.gc();
  }
}
