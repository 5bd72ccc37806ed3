package dev.espalier.benchmarks;

import java.util.Arrays;

/** Many robots that are updated and ticked in turn. */
final class Swarm {
  private final Robot[] robots;
  private final Runnable[] trees;

  Swarm(Contestant contestant, int size) {
    robots = new Robot[size];
    trees = new Runnable[size];
    for (int i = 0; i < size; i++) {
      robots[i] = new Robot(i * 7919);
      trees[i] = contestant.instantiate(robots[i]);
    }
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
    return Arrays.stream(robots).mapToLong(Robot::checksum).sum();
  }
}
