package dev.espalier.wpilibmodel;

/** What a test decides: the time, and whether the robot is disabled. */
public final class Match {
  public static volatile long micros;
  public static volatile boolean disabled;

  private Match() {}
}
