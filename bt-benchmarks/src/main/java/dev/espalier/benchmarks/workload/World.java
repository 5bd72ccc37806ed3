package dev.espalier.benchmarks.workload;

/** A fixed, pseudo-random series of sensor readings whose flags change every 16 ticks. */
public final class World {
  private static final int LENGTH = 16384;
  private static final int[] READINGS = new World().draw();
  private static final Waypoint[] POSES = new Waypoint[16];

  static {
    for (int i = 0; i < POSES.length; i++) {
      POSES[i] = new Waypoint(i, i * 0.25);
    }
  }

  private int seed = 42;

  private World() {}

  static int at(int time) {
    return READINGS[time & (LENGTH - 1)];
  }

  public static Waypoint pose(int index) {
    return POSES[index];
  }

  private int[] draw() {
    int[] readings = new int[LENGTH];
    int flags = 0;
    for (int i = 0; i < LENGTH; i++) {
      if (i % 16 == 0) {
        flags = next() % 50 == 0 ? 1 : 0;
        flags |= next() % 16 == 0 ? 2 : 0;
        flags |= next() % 25 != 0 ? 4 : 0;
        flags |= next() % 4 != 0 ? 8 : 0;
        flags |= next() % 2 == 0 ? 16 : 0;
        flags |= next() % 8 != 0 ? 32 : 0;
        flags |= (next() % 100) << 8;
      }
      readings[i] = flags | (next() & 255) << 16;
    }
    return readings;
  }

  private int next() {
    seed = seed * 1664525 + 1013904223;
    return seed >>> 16;
  }
}
