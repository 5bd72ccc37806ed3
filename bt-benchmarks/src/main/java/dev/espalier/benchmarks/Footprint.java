package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;

/** Measures the heap that instances hold, without their robot and what they share. */
final class Footprint {
  /** What the benchmark's own {@code Runnable} around each tree takes. */
  private static final int WRAPPER_BYTES = 16;

  private Footprint() {}

  static double bytesPerMission(String engine) {
    return bytesPerAgent("mission/" + engine, 100_000);
  }

  static double bytesPerAgent(String name, int agents) {
    Contestant contestant = Contestant.named(name);
    // The first one loads the classes, which hold some of the heap too.
    new Swarm(contestant, 1).tickAll();
    SimulatedRobot[] robots = new SimulatedRobot[agents];
    Arrays.setAll(robots, SimulatedRobot::new);
    Runnable[] instances = new Runnable[agents];
    long before = liveBytes();
    for (int i = 0; i < agents; i++) {
      instances[i] = contestant.instantiate(robots[i]);
      robots[i].update();
      instances[i].run();
    }
    try {
      return (double) (liveBytes() - before) / agents - WRAPPER_BYTES;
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
