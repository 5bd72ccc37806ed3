package dev.espalier.benchmarks;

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
    String workload = name.substring(0, name.indexOf('/'));
    if (SPECIFIED.containsKey(workload)) {
      expect(name, SPECIFIED.get(workload), of(name, workload.equals("bigall") ? 1_000 : TICKS));
    } else if (workload.startsWith("seed-")) {
      expect(name, of(workload + "/gdx", TICKS), of(name, TICKS));
    }
  }

  static void verifySwarm(String engine) {
    expect(
        "swarm/" + engine,
        SWARM,
        new Swarm(Contestant.named("mission/" + engine), 10_000).checksumAfter(10));
  }

  private static long of(String name, int ticks) {
    return new Swarm(Contestant.named(name), 1).checksumAfter(ticks);
  }

  private static void expect(String name, long expected, long actual) {
    if (actual != expected) {
      throw new IllegalStateException(
          "%s gave the checksum %x, not %x".formatted(name, actual, expected));
    }
  }
}
