package dev.espalier.examples.warehouse;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** A gripper at the robot's front, which lifts one crate off the floor. */
public final class Gripper {
  /** How far ahead of the robot's centre the jaws are, in metres. */
  static final double REACH = 0.8;

  private static final double JAW_TOLERANCE = 0.15;

  private final Warehouse warehouse;
  private @Nullable WeldJoint<Body> hold;

  Gripper(Warehouse warehouse) {
    this.warehouse = warehouse;
  }

  /** Lifts an item. It fails unless the gripper is empty and the item lies between its jaws. */
  @Action
  public boolean grip(String item) {
    Body chassis = warehouse.chassis();
    Vector2 jaws = chassis.getWorldPoint(new Vector2(REACH, 0));
    Body crate = warehouse.crate(item).orElse(null);
    if (hold != null || crate == null || crate.getWorldCenter().distance(jaws) > JAW_TOLERANCE) {
      return false;
    }
    crate.getFixture(0).setSensor(true);
    hold = new WeldJoint<>(chassis, crate, jaws);
    warehouse.world().addJoint(hold);
    return true;
  }

  /** Puts down what it holds. */
  @Action
  public void release() {
    if (hold != null) {
      hold.getBody2().getFixture(0).setSensor(false);
      warehouse.world().removeJoint(hold);
      hold = null;
    }
  }

  /** Whether it holds a crate. */
  @Condition
  public boolean isHolding() {
    return hold != null;
  }
}
