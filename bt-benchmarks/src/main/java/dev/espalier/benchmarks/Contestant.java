package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;

/** One way to drive a robot through one workload. */
interface Contestant {
  /** Makes what ticks this robot. The world has been updated before each tick. */
  Runnable instantiate(SimulatedRobot robot);

  /** Gives the contestant of {@code workload/engine}, such as {@code mission/gdx}. */
  static Contestant named(String name) {
    String workload = name.substring(0, name.indexOf('/'));
    String engine = name.substring(name.indexOf('/') + 1);
    return switch (engine) {
      case "gdx" -> GdxTrees.of(workload);
      case "hand" -> HandWritten.of(workload);
      default -> EspalierTrees.of(workload, engine);
    };
  }
}
