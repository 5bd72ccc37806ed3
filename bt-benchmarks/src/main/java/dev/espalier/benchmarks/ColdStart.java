package dev.espalier.benchmarks;

import dev.espalier.Tree;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Measures, each in a JVM that has done nothing else, what a tree costs before it is warm. */
public final class ColdStart {
  private static final int PACED_TICKS = 1_000;
  private static final int WINDOW_TICKS = 500;

  private ColdStart() {}

  static void report() throws IOException, InterruptedException {
    Table.start(
        "mission at 50 Hz, cold JVM",
        "build us",
        "first tick us",
        "median us",
        "99th percentile us",
        "later maximum us");
    fork("paced", "dsl");
    fork("paced", "gdx");
    Table.start(
        "warming in a tight loop",
        "ns per tick, plain",
        "slowest 0.1 s after that",
        "last 0.1 s",
        "longest tick after the 1,000th, us");
    for (String workload : List.of("mission", "big", "bigall")) {
      fork("warming", workload);
    }
    Table.start("10,000 definitions, specialised and dropped", "classes loaded", "classes left");
    fork("leak", "mission");
  }

  private static void fork(String measure, String subject)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    var jvm =
        new ProcessBuilder(java, "-cp", classPath, ColdStart.class.getName(), measure, subject);
    int exit = jvm.inheritIO().start().waitFor();
    if (exit != 0) {
      throw new IllegalStateException(measure + " " + subject + " ended with " + exit);
    }
  }

  /** Prints one row. */
  public static void main(String[] args) {
    switch (args[0]) {
      case "paced" -> paced(args[1]);
      case "warming" -> warming(args[1]);
      default -> leak();
    }
  }

  private static void paced(String engine) {
    SimulatedRobot robot = new SimulatedRobot(0);
    robot.update();
    long before = System.nanoTime();
    Runnable tree = Contestant.named("mission/" + engine).instantiate(robot);
    long built = System.nanoTime();
    double[] micros = new double[PACED_TICKS];
    for (int i = 0; i < PACED_TICKS; i++) {
      LockSupport.parkNanos(20_000_000);
      micros[i] = timeTick(robot, tree) / 1e3;
    }
    double first = micros[0];
    double[] later = Arrays.stream(micros).skip(1).sorted().toArray();
    Table.row(
        engine.equals("dsl") ? "Espalier" : "gdx-ai",
        (built - before) / 1e3,
        first,
        later[later.length / 2],
        later[later.length * 99 / 100],
        later[later.length - 1]);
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
