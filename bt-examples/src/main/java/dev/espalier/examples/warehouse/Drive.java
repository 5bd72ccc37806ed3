package dev.espalier.examples.warehouse;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** A differential drive. Like a real one, it keeps going until it is told to stop. */
public final class Drive {
  private static final double POSITION_TOLERANCE = 0.04;
  private static final double HEADING_TOLERANCE = 0.03;
  private static final double MAX_ACCELERATION = 3;
  private static final double MAX_TURN_RATE = 2.5;

  private final Body chassis;
  private @Nullable Pose goal;
  private double topSpeed;

  Drive(Body chassis) {
    this.chassis = chassis;
  }

  /**
   * Drives to a pose in a straight line.
   *
   * @param goal where to end up
   * @param speed the top speed, in metres a second
   */
  @Action(until = "atGoal", onEnd = "stop", restartable = true)
  public void moveTo(Pose goal, @Default("1.2") double speed) {
    this.goal = goal;
    this.topSpeed = speed;
  }

  /** Whether the robot stands at the goal of the current move. */
  @Condition
  public boolean atGoal() {
    return goal != null
        && offsetTo(goal).getMagnitude() < POSITION_TOLERANCE
        && Math.abs(turnTo(goal.heading())) < HEADING_TOLERANCE;
  }

  /** Brakes. */
  public void stop() {
    goal = null;
  }

  /** One cycle of the motor controller: face the goal, drive there, and turn to its heading. */
  void update(double seconds) {
    double speed = 0;
    double turn = 0;
    if (goal != null) {
      Vector2 offset = offsetTo(goal);
      if (offset.getMagnitude() < POSITION_TOLERANCE) {
        turn = turnTo(goal.heading());
      } else {
        turn = turnTo(offset.getDirection());
        speed = Math.abs(turn) < 0.2 ? Math.min(topSpeed, 2 * offset.getMagnitude()) : 0;
      }
    }
    Vector2 change = Vector2.create(speed, heading()).subtract(chassis.getLinearVelocity());
    double acceleration = Math.min(MAX_ACCELERATION, change.normalize() / seconds);
    chassis.applyForce(change.multiply(acceleration * chassis.getMass().getMass()));
    chassis.setAngularVelocity(Math.max(-MAX_TURN_RATE, Math.min(MAX_TURN_RATE, 6 * turn)));
  }

  private Vector2 offsetTo(Pose pose) {
    return chassis.getWorldCenter().to(pose.position());
  }

  private double turnTo(double heading) {
    return Math.IEEEremainder(heading - heading(), 2 * Math.PI);
  }

  private double heading() {
    return chassis.getTransform().getRotationAngle();
  }
}
