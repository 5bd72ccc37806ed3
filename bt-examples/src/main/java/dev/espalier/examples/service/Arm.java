package dev.espalier.examples.service;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;

/** An arm that reaches out and folds in. Told to hold, it swings on for a moment. */
final class Arm {
  private static final int FULL_REACH = 8;
  private static final int STEPS_TO_SETTLE = 2;

  private final Simulation world;
  private int reach;
  private int target;
  private int settling;
  private boolean tray;

  Arm(Simulation world) {
    this.world = world;
  }

  /** Reaches out to the counter. */
  @Action(until = "isAtTarget", onHalt = "hold", stopped = "isStill", restartable = true)
  void reachOut() {
    moveTo(FULL_REACH, "reach out");
  }

  /** Folds the arm in, as it must be for driving. */
  @Action(until = "isAtTarget", onHalt = "hold", stopped = "isStill", restartable = true)
  void stow() {
    if (!isStowed()) {
      moveTo(0, "stow the arm");
    }
  }

  @Action
  void takeTray() {
    world.command("take a tray");
    world.require(reach == FULL_REACH && world.base.isAt(Place.KITCHEN), "no tray within reach");
    tray = true;
  }

  @Action
  void giveTray() {
    world.command("give the tray");
    world.require(reach == FULL_REACH && tray, "no tray to give");
    tray = false;
    world.noteDelivery();
  }

  @Condition
  boolean hasTray() {
    return tray;
  }

  void hold() {
    world.note("hold the arm");
    if (!isAtTarget()) {
      settling = STEPS_TO_SETTLE;
    }
    target = reach;
  }

  boolean isAtTarget() {
    return reach == target;
  }

  boolean isStill() {
    return isAtTarget() && settling == 0;
  }

  boolean isStowed() {
    return reach == 0 && isStill();
  }

  private void moveTo(int wanted, String command) {
    world.command(command);
    world.require(isStill(), "a new move before the arm was still");
    world.require(!world.base.isMoving(), "a move of the arm while driving");
    target = wanted;
  }

  int reach() {
    return reach;
  }

  /** Puts the arm where a power cut left it. */
  void restAt(int lastReach, boolean withTray) {
    reach = lastReach;
    target = lastReach;
    tray = withTray;
  }

  void step() {
    reach += Integer.signum(target - reach);
    settling = Math.max(0, settling - 1);
  }
}
