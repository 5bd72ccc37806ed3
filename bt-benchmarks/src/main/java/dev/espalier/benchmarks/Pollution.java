package dev.espalier.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the standard workloads first, so that no engine is timed with profiles that know one tree.
 */
final class Pollution {
  private static final long NANOS = 1_000_000_000L;

  private Pollution() {}

  static void spread(String engine) {
    List<Swarm> others =
        Stream.of("mission", "wide", "deep", "ports")
            .map(workload -> new Swarm(Contestant.named(workload + "/" + engine), 1))
            .toList();
    Contestant creator =
        Contestant.named(
            "mission/" + (engine.equals("gdx") || engine.equals("hand") ? engine : "shared"));
    for (long start = System.nanoTime(); System.nanoTime() - start < NANOS; ) {
      for (Swarm other : others) {
        other.checksumAfter(500);
      }
      new Swarm(creator, 100).tickAll();
    }
  }
}
