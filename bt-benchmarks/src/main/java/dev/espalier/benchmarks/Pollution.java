package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the standard workloads first, so that the JIT compiler has seen more than the timed tree.
 */
final class Pollution {
  private static final long NANOS = 1_000_000_000L;

  private Pollution() {}

  static void spread(String engine) {
    List<Runnable> others =
        Stream.of("mission", "wide", "deep", "ports")
            .map(workload -> burstOf(Contestant.named(workload + "/" + engine)))
            .toList();
    Contestant creator =
        Contestant.named(
            "mission/" + (engine.equals("gdx") || engine.equals("hand") ? engine : "shared"));
    for (long start = System.nanoTime(); System.nanoTime() - start < NANOS; ) {
      others.forEach(Runnable::run);
      new Swarm(creator, 100).tickAll();
    }
  }

  /**
   * Does not use {@link Swarm}, whose call is timed. Only the hand-written workloads differ in
   * class there, so they alone would pay for a dispatch that their real callers never make.
   */
  private static Runnable burstOf(Contestant contestant) {
    SimulatedRobot robot = new SimulatedRobot(0);
    Runnable tree = contestant.instantiate(robot);
    return () -> robot.checksumAfter(500, tree);
  }
}
