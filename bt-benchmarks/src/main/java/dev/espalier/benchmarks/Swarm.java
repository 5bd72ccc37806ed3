package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.debug.Recorder;
import java.util.Arrays;

/** Many robots that are updated and ticked in turn. */
final class Swarm {
  private final SimulatedRobot[] robots;
  private final Runnable[] trees;

  Swarm(Contestant contestant, int size) {
    robots = new SimulatedRobot[size];
    trees = new Runnable[size];
    for (int i = 0; i < size; i++) {
      robots[i] = new SimulatedRobot(i * 7919);
      trees[i] = contestant.instantiate(robots[i]);
    }
  }

  void recordOne() {
    ((EspalierTrees.Ticking) trees[0]).tree().attach(Recorder.inMemory(8 << 20));
  }

  void tickAll() {
    for (int i = 0; i < robots.length; i++) {
      robots[i].update();
      trees[i].run();
    }
  }

  long checksumAfter(int ticks) {
    for (int i = 0; i < ticks; i++) {
      tickAll();
    }
    return Arrays.stream(robots).mapToLong(SimulatedRobot::checksum).sum();
  }
}
