package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;

/** Measures the heap that instances hold, without their robot and what they share. */
final class Footprint {
  private static final int INSTANCES = 100_000;

  /** What the benchmark's own {@code Runnable} around each tree takes. */
  private static final int WRAPPER_BYTES = 16;

  private Footprint() {}

  static double bytesPerMission(String engine) {
    Contestant contestant = Contestant.named("mission/" + engine);
    SimulatedRobot[] robots = new SimulatedRobot[INSTANCES];
    Arrays.setAll(robots, SimulatedRobot::new);
    Runnable[] instances = new Runnable[INSTANCES];
    long before = liveBytes();
    for (int i = 0; i < INSTANCES; i++) {
      instances[i] = contestant.instantiate(robots[i]);
      robots[i].update();
      instances[i].run();
    }
    try {
      return (double) (liveBytes() - before) / INSTANCES - WRAPPER_BYTES;
    } finally {
      Reference.reachabilityFence(instances);
      Reference.reachabilityFence(robots);
    }
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
