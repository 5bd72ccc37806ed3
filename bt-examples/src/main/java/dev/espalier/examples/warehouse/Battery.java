package dev.espalier.examples.warehouse;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import org.dyn4j.dynamics.Body;

/** A battery that driving drains. Its level runs from 0 to 1. */
public final class Battery {
  private static final double DRAIN_PER_METRE = 0.014;
  private static final double CHARGE_PER_SECOND = 0.1;
  private static final double CABLE_LENGTH = 0.2;

  private final Body chassis;
  private double level;
  private boolean pluggedIn;

  Battery(Body chassis, double level) {
    this.chassis = chassis;
    this.level = level;
  }

  /** Whether more than this share of the charge is left. */
  @Condition
  public boolean isAbove(double level) {
    return this.level > level;
  }

  /** Charges until full. Current flows only while the robot stands at the charger. */
  @Action(until = "isFull", onEnd = "unplug", restartable = true)
  public void charge() {
    pluggedIn = true;
  }

  /** Whether it can take no more. */
  public boolean isFull() {
    return level >= 1;
  }

  /** Ends the charging. */
  public void unplug() {
    pluggedIn = false;
  }

  /** {@return the share of the charge that is left} */
  public double level() {
    return level;
  }

  void update(double seconds) {
    double metres = chassis.getLinearVelocity().getMagnitude() * seconds;
    level = Math.max(0, level - DRAIN_PER_METRE * metres);
    if (pluggedIn
        && chassis.getWorldCenter().distance(Warehouse.CHARGER.position()) < CABLE_LENGTH) {
      level = Math.min(1, level + CHARGE_PER_SECOND * seconds);
    }
  }
}
