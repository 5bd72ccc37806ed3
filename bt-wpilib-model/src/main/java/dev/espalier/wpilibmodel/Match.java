package dev.espalier.wpilibmodel;

/** What a test decides: the time, and whether the robot is disabled. */
public final class Match {
  public static long micros;
  public static boolean disabled;

  private Match() {}
}
