package dev.espalier.examples.reload;

import dev.espalier.annotations.Action;

/** A rover that takes a few ticks to get anywhere, and says what it does. */
final class Rover {
  private static final int TICKS_PER_DRIVE = 3;

  private int ticksLeft;

  @Action(until = "hasArrived", onHalt = "stop", restartable = true)
  void drive(String to) {
    System.out.println("drive to the " + to);
    ticksLeft = TICKS_PER_DRIVE;
  }

  @Action
  void photograph(String what) {
    System.out.println("photograph the " + what);
  }

  boolean hasArrived() {
    return --ticksLeft <= 0;
  }

  void stop() {
    System.out.println("stop");
  }
}
