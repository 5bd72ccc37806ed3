package dev.espalier.examples.service;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;

/** The bumper, the battery and the speaker. */
final class Body {
  private final Simulation world;
  private boolean charging;
  boolean bumped;
  int percent = 100;

  Body(Simulation world) {
    this.world = world;
  }

  @Condition
  boolean isBumped() {
    return bumped;
  }

  @Condition
  boolean isLow() {
    return percent < 20;
  }

  @Condition
  boolean isFull() {
    return percent >= 100;
  }

  @Action(until = "isFull", onEnd = "unplug", restartable = true)
  void charge() {
    world.command("charge");
    world.require(world.base.isAt(Place.DOCK), "charging away from the dock");
    charging = true;
  }

  void unplug() {
    charging = false;
  }

  @Action
  void say(String words) {
    world.note("say \"" + words + "\"");
  }

  void step() {
    if (charging) {
      percent = Math.min(100, percent + 5);
    }
  }
}
