package dev.espalier.examples.game;

import dev.espalier.TreeClock;

/** What all guards see: the game's time, and a thief who runs in a circle through the town. */
final class World implements TreeClock {
  /** The town is a square with sides of this many metres. */
  static final double SIZE = 200;

  private static final double THIEF_RADIUS = 60;
  private static final double THIEF_SPEED = 5;

  private long nanos;
  private double frameSeconds;
  private double thiefX = SIZE / 2 + THIEF_RADIUS;
  private double thiefY = SIZE / 2;

  void advance(long frameNanos) {
    nanos += frameNanos;
    frameSeconds = frameNanos / 1e9;
    double angle = nanos / 1e9 * THIEF_SPEED / THIEF_RADIUS;
    thiefX = SIZE / 2 + THIEF_RADIUS * Math.cos(angle);
    thiefY = SIZE / 2 + THIEF_RADIUS * Math.sin(angle);
  }

  /** The trees' timers run on this, so they follow the game's speed and not the frame rate. */
  @Override
  public long nanoTime() {
    return nanos;
  }

  double frameSeconds() {
    return frameSeconds;
  }

  double thiefX() {
    return thiefX;
  }

  double thiefY() {
    return thiefY;
  }
}
