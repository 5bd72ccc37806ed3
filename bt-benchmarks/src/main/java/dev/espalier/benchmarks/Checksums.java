package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;
import java.util.Map;

/** Proves that a contestant makes the calls that its workload specifies. */
final class Checksums {
  static final int TICKS = 100_000;
  private static final long SWARM = 0x4efc563f0be259fcL;
  private static final Map<String, Long> SPECIFIED =
      Map.of(
          "mission", 0xe385beb8fca0cd37L,
          "wide", 0xb15c947ffe1a58f9L,
          "deep", 0xffa2f37e74be05a0L,
          "ports", 0xbd1562bc957a7275L,
          "big", 0x1a17e0d24cbe0d96L,
          "bigall", 0x9abdcd12686f77a0L);

  private Checksums() {}

  /** Checks {@code workload/engine}. A random tree must agree with gdx-ai. */
  static void verify(String name) {
    SimulatedRobot robot = new SimulatedRobot(0);
    verify(name, robot, Contestant.named(name).instantiate(robot));
  }

  /** Checks a tree that has been timed, since a fresh one runs plain code for most of a check. */
  static void verifyAgain(String name, SimulatedRobot robot, EspalierTrees.Ticking timed) {
    timed.tree().reset();
    robot.restart();
    verify(name, robot, timed);
  }

  private static void verify(String name, SimulatedRobot robot, Runnable tree) {
    String workload = name.substring(0, name.indexOf('/'));
    if (SPECIFIED.containsKey(workload)) {
      int ticks = workload.equals("bigall") ? 1_000 : TICKS;
      expect(name, SPECIFIED.get(workload), robot.checksumAfter(ticks, tree));
    } else if (workload.startsWith("seed-") || workload.startsWith("robot-")) {
      SimulatedRobot twin = new SimulatedRobot(0);
      long peer = twin.checksumAfter(TICKS, GdxTrees.of(workload).instantiate(twin));
      expect(name, peer, robot.checksumAfter(TICKS, tree));
    }
  }

  /** Checks a swarm of {@code workload/engine}. Any but the mission must agree with gdx-ai. */
  static void verifySwarm(String name, Contestant contestant) {
    String workload = name.substring(0, name.indexOf('/'));
    if (workload.equals("mission")) {
      expect(name, SWARM, new Swarm(contestant, 10_000).checksumAfter(10));
    } else {
      long peer = new Swarm(GdxTrees.of(workload), 500).checksumAfter(200);
      expect(name, peer, new Swarm(contestant, 500).checksumAfter(200));
    }
  }

  static void expect(String name, long expected, long actual) {
    if (actual != expected) {
      throw new IllegalStateException(
          "%s gave the checksum %x, not %x".formatted(name, actual, expected));
    }
  }
}
