package dev.espalier.examples.warehouse;

import dev.espalier.TreeClock;
import java.time.Duration;

/**
 * A robot in a warehouse, and the clock of its tree. Where a real clock would sleep between two
 * ticks, this one steps the physics, so minutes of work take a moment.
 */
public final class Simulation implements TreeClock {
  /** The length of a physics step, and a good period for the tree. */
  public static final Duration PERIOD = Duration.ofMillis(20);

  private static final long STEP_NANOS = PERIOD.toNanos();
  private static final double STEP_SECONDS = STEP_NANOS / 1e9;

  private final Warehouse warehouse = new Warehouse();
  private final Robot robot;

  // Written by the ticking thread alone; a thread that pauses the tree reads it.
  private volatile long now;

  /** Makes a simulation whose robot has too little charge for the whole stock. */
  public Simulation() {
    this(0.7);
  }

  /** Makes a simulation whose robot starts with this share of a full charge. */
  public Simulation(double charge) {
    robot = Robot.in(warehouse, charge);
  }

  /** {@return the physics world} */
  public Warehouse warehouse() {
    return warehouse;
  }

  /** {@return the robot's parts} */
  public Robot robot() {
    return robot;
  }

  @Override
  public long nanoTime() {
    return now;
  }

  @Override
  public void idle(long nanos) {
    long then = now + nanos;
    for (long step = now / STEP_NANOS; step < then / STEP_NANOS; step++) {
      robot.update(STEP_SECONDS);
      warehouse.world().step(1, STEP_SECONDS);
    }
    now = then;
  }
}
