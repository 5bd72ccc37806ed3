package dev.espalier.examples.service;

import dev.espalier.TreeClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The robot in its corridor, and the clock of its tree. It forgives nothing: each command that
 * would harm a real robot goes into {@link #faults}.
 */
final class Simulation implements TreeClock {
  static final Duration STEP = Duration.ofMillis(100);

  final Base base = new Base(this);
  final Arm arm = new Arm(this);
  final Body body = new Body(this);
  final List<String> log = new ArrayList<>();
  final List<String> faults = new ArrayList<>();
  final List<Place> deliveries = new ArrayList<>();

  /** Where somebody stands in the corridor, in metres, or NaN. */
  double obstacle = Double.NaN;

  /** Counts the commands that set something in motion. */
  int commands;

  private final Map<Long, List<Runnable>> script = new HashMap<>();
  private long now;

  /** Has something happen after this many steps from now. */
  void after(int steps, Runnable event) {
    script.computeIfAbsent(now / STEP.toNanos() + steps, unused -> new ArrayList<>()).add(event);
  }

  @Override
  public long nanoTime() {
    return now;
  }

  /** Steps the world where a real clock would sleep. */
  @Override
  public void idle(long nanos) {
    long end = now + nanos;
    for (long step = now / STEP.toNanos() + 1; step <= end / STEP.toNanos(); step++) {
      now = step * STEP.toNanos();
      require(!base.isMoving() || arm.isStowed(), "driving with the arm out");
      require(!body.bumped || (!base.isMoving() && arm.isAtTarget()), "moving against the bumper");
      base.step();
      arm.step();
      body.step();
      script.getOrDefault(step, List.of()).forEach(Runnable::run);
    }
    now = end;
  }

  boolean isBlocked(double metres) {
    return metres == obstacle;
  }

  void noteDelivery() {
    Arrays.stream(Place.values()).filter(base::isAt).forEach(deliveries::add);
  }

  void command(String what) {
    commands++;
    note(what);
  }

  void note(String what) {
    log.add(String.format(Locale.ROOT, "%5.1f s  %s", now / 1e9, what));
  }

  void require(boolean safe, String otherwise) {
    if (!safe) {
      faults.add(otherwise);
      note("FAULT: " + otherwise);
    }
  }
}
