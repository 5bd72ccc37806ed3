package dev.espalier.stops;

import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.stops.Situation.Loop;
import dev.espalier.stops.Situation.Wait;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A tree and its loop, which get themselves into a situation. */
final class Robot {
  /** So long that no stop is cut short on a busy machine, and a wait for it fails the test. */
  static final Duration STOP_LIMIT = Duration.ofMinutes(1);

  private static final Duration PERIOD = Duration.ofMillis(20);
  private static final Duration TIMEOUT = Duration.ofHours(1);

  final Tree tree;
  final Signal inSituation = new Signal("the robot was in its situation");
  final Signal unstuck = new Signal("the stuck call was let go");

  /** Is given once the loop has ended, or has gone on after {@link #unstuck}. */
  final Signal settled = new Signal("the loop had gone on, or ended");

  /** Pre-empts the action. */
  volatile boolean alarm;

  /** Keeps the action from starting afresh, and does nothing to one that runs. */
  volatile boolean calledOff;

  /** Makes the user's code throw, as soon as it goes on. */
  volatile boolean broken;

  /** Tells a loop of one's own to tick no more. */
  volatile boolean quitting;

  private final Situation situation;
  private final Motor motor;
  private final Consumer<Robot> onArrival;
  private volatile long skippedNanos;
  private boolean underWay;
  private boolean tickedSinceUnstuck;

  /** Takes what the ticking thread is to do as it gets into the situation. */
  Robot(Situation situation, Motor motor, Executor workers, Consumer<Robot> onArrival) {
    this.situation = situation;
    this.motor = motor;
    this.onArrival = onArrival;
    tree =
        Tree.builder(mission(new Drive(motor, this::pass)))
            .clock(new Clock())
            .executor(workers)
            .stopLimit(STOP_LIMIT)
            .build();
  }

  /** The tree outlives its action, so that the end of the one cannot stand in for the other's. */
  private Node mission(Drive drive) {
    Node action = situation.shape().on(drive).timeout(TIMEOUT);
    Node guarded = reactiveSequence(DriveNodes.of(drive).isClear(), action);
    return reactiveFallback(
        sequence(condition("alarm", this::readAlarm), waitFor(Duration.ofDays(1))),
        fallback(
            sequence(condition("wanted", () -> !calledOff), guarded), waitFor(Duration.ofDays(1))));
  }

  /** Is the first thing that every tick does. */
  private boolean readAlarm() {
    tickedSinceUnstuck = unstuck.isGiven();
    return alarm;
  }

  void skipPastTimeout() {
    skippedNanos = 2 * TIMEOUT.toNanos();
  }

  void loop() {
    try {
      if (situation.loop() == Loop.RUN) {
        tree.run(PERIOD);
        return;
      }
      while (wantsTick() && tree.tick() == RUNNING) {
        betweenTicks(PERIOD.toNanos());
      }
    } finally {
      settled.give();
    }
  }

  private boolean wantsTick() {
    return !quitting && (situation.ticksAgain() || !inSituation.isGiven());
  }

  private void betweenTicks(long nanos) {
    if (!underWay) {
      motor.started.awaitDeafly();
      underWay = true;
    }
    arriveIfAt(Place.BETWEEN_TICKS);
    if (tickedSinceUnstuck || (unstuck.isGiven() && tree.isPaused())) {
      settled.give();
    }
    LockSupport.parkNanos(nanos);
  }

  private void pass(Place place) {
    if (underWay || place == Place.START) {
      arriveIfAt(place);
    }
    if (broken) {
      throw new ArithmeticException("a bug");
    }
  }

  private void arriveIfAt(Place place) {
    if (place != situation.place() || inSituation.isGiven()) {
      return;
    }
    try {
      onArrival.accept(this);
    } finally {
      inSituation.give();
    }
    if (situation.waiting() == Wait.STUCK_DEAF_TO_INTERRUPTS) {
      unstuck.awaitDeafly();
    } else if (situation.waiting() == Wait.STUCK_INTERRUPTIBLY) {
      try {
        unstuck.await();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** A clock is the only code of the user's that {@code run} calls between ticks. */
  private final class Clock implements TreeClock {
    @Override
    public long nanoTime() {
      return System.nanoTime() + skippedNanos;
    }

    @Override
    public void idle(long nanos) {
      betweenTicks(nanos);
    }
  }
}
