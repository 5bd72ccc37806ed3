package dev.espalier.examples.course;

import dev.espalier.TreeClock;
import java.util.function.Consumer;

/** Stands in for a motor controller: it moves with the clock, whether or not anyone watches. */
final class Wheels {
  private final TreeClock clock;
  private final Consumer<String> log;
  private Pose start = Pose.DOCK;
  private Pose goal = Pose.DOCK;
  private double speed;
  private long startNanos;
  private double earlierMetres;

  Wheels(TreeClock clock, Consumer<String> log) {
    this.clock = clock;
    this.log = log;
  }

  void steerTo(Pose goal, double speed) {
    change(goal, speed);
    log.accept("driving to " + goal + " at " + speed + " m/s");
  }

  void brake() {
    change(goal, 0);
    log.accept("stopped at " + start);
  }

  boolean arrived() {
    return position().equals(goal);
  }

  Pose position() {
    return start.towards(goal, speed * (clock.nanoTime() - startNanos) / 1e9);
  }

  double metresDriven() {
    return earlierMetres + start.distanceTo(position());
  }

  private void change(Pose goal, double speed) {
    earlierMetres = metresDriven();
    start = position();
    startNanos = clock.nanoTime();
    this.goal = goal;
    this.speed = speed;
  }
}
