package dev.espalier.benchmarks.nodes;

import static dev.espalier.Status.RUNNING;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** The workloads with no library. Each method is one tick, and uses the fields that it needs. */
final class HandNodes {
  private final Rover rover;
  private final Queue<Integer> codes = new ArrayBlockingQueue<>(1024);
  private long random = mix(NodeTrees.SEED);
  private boolean driving;
  private boolean stowing;
  private boolean wasHit = true;
  private long deadline;
  private int chosen = -1;

  private HandNodes(Rover rover) {
    this.rover = rover;
  }

  static Runnable of(String workload, Rover rover) {
    HandNodes hand = new HandNodes(rover);
    return switch (workload) {
      case "forAtMost" -> hand::forAtMost;
      case "until" -> hand::until;
      case "rising" -> hand::rising;
      case "recoverOn", "causeInto" -> hand::recover;
      case "finallyRun" -> hand::driveAndStow;
      case "urgent" -> hand::urgent;
      case "stopped" -> hand::stopped;
      case "receive" -> hand::receive;
      case "chance" -> hand::chance;
      case "randomFallback" -> () -> rover.signal(hand.below(3));
      case "weighted" -> hand::weighted;
      case "randomSequence" -> hand::randomSequence;
      case "utility" -> hand::utility;
      default -> throw new IllegalArgumentException("there is no workload called " + workload);
    };
  }

  private void drive(int ticks) {
    if (!driving) {
      rover.begin(ticks);
    }
    driving = rover.drive(ticks) == RUNNING;
  }

  private void stop() {
    if (driving) {
      rover.stop();
    }
    driving = false;
  }

  private void forAtMost() {
    deadline = driving ? deadline : rover.nanoTime() + 8;
    drive(12);
    if (rover.nanoTime() >= deadline) {
      stop();
    }
  }

  private void until() {
    drive(12);
    if (driving && rover.isHit()) {
      stop();
    }
  }

  private boolean isNewlyHit() {
    boolean before = wasHit;
    wasHit = rover.isHit();
    return wasHit && !before;
  }

  private void rising() {
    if (isNewlyHit()) {
      rover.signal(1);
    }
  }

  private void driveAndStow() {
    if (!stowing) {
      drive(6);
      if (driving) {
        return;
      }
      rover.begin(3);
    }
    stowing = rover.stow(3) == RUNNING;
  }

  private void urgent() {
    if (rover.isHit()) {
      stop();
      stowing = false;
      rover.signal(1);
    } else {
      driveAndStow();
    }
  }

  private void stopped() {
    if (driving || rover.isStill()) {
      if (!driving) {
        rover.begin(12);
      }
      driving = rover.roll(12) == RUNNING;
      if (!driving) {
        return;
      }
    }
    if (isNewlyHit()) {
      stop();
    }
  }

  private void recover() {
    try {
      rover.cross();
    } catch (Rover.Blocked blocked) {
      rover.signal(1);
    }
  }

  private void receive() {
    if (rover.nanoTime() % 4 == 0) {
      codes.add((int) rover.nanoTime() & 63);
    }
    Integer code = codes.poll();
    rover.signal(code == null ? 64 : code);
  }

  private void chance() {
    if (fraction() < 0.25) {
      rover.signal(1);
    }
  }

  /** Draws twice, as the engine does, so that the checksums can be compared. */
  private void weighted() {
    int code = fraction() * 9 < 3 ? 1 : 0;
    rover.signal(fraction() * 10 < 1 ? 2 : code);
  }

  private void randomSequence() {
    int first = below(3);
    rover.signal(first);
    int second = below(2);
    second += second >= first ? 1 : 0;
    rover.signal(second);
    rover.signal(3 - first - second);
  }

  private void utility() {
    int best = driving ? chosen : 0;
    double highest = rover.need(best) + (driving ? 0.1 : 0);
    for (int i = 0; i < 3; i++) {
      if (rover.need(i) > highest) {
        best = i;
        highest = rover.need(i);
      }
    }
    if (best != chosen) {
      stop();
    }
    chosen = best;
    drive(20 + best);
  }

  private double fraction() {
    return (next() >>> 11) * 0x1.0p-53;
  }

  private int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** SplitMix64, as in the engine. */
  private long next() {
    random += 0x9e3779b97f4a7c15L;
    return mix(random);
  }

  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
