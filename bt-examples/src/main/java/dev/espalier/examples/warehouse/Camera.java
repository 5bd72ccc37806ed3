package dev.espalier.examples.warehouse;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.util.List;
import java.util.Optional;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;

/** A depth camera on a mast. It reads the tags on crates and bays, and measures free space. */
public final class Camera {
  private static final double LOOK_AHEAD = 1.5;
  private static final double DETOUR_LENGTH = 3;
  private static final double HALF_WIDTH = Warehouse.ROBOT_RADIUS + 0.15;
  private static final List<Integer> DETOUR_DEGREES = List.of(20, -20, 40, -40, 60, -60, 80, -80);

  private final Warehouse warehouse;
  private final DetectFilter<Body, BodyFixture> obstacles;

  Camera(Warehouse warehouse) {
    this.warehouse = warehouse;
    this.obstacles =
        new DetectFilter<>(true, true, null) {
          @Override
          public boolean isAllowed(Body body, BodyFixture fixture) {
            return super.isAllowed(body, fixture) && !body.equals(warehouse.chassis());
          }
        };
  }

  /** Finds the pose from which the gripper can take an item. */
  @Action
  public Optional<Pose> findItem(String item) {
    return warehouse
        .crate(item)
        .map(Body::getWorldCenter)
        .map(crate -> new Pose(crate.x, crate.y, 0).ahead(-Gripper.REACH));
  }

  /** Finds the pose from which the gripper can put a crate into an empty bay. */
  @Action
  public Optional<Pose> findFreeBay() {
    return Warehouse.BAYS.stream()
        .filter(warehouse::isFree)
        .findFirst()
        .map(bay -> bay.ahead(-Gripper.REACH));
  }

  /** Whether the next stretch of the straight way to a goal is free. */
  @Condition
  public boolean isClear(Pose goal) {
    Vector2 way = position().to(goal.position());
    return isFree(way.getDirection(), Math.min(LOOK_AHEAD, way.getMagnitude()));
  }

  /** Finds a waypoint beside the obstacle, turning away from the goal as little as it can. */
  @Action
  public Optional<Pose> findDetour(Pose goal) {
    Vector2 here = position();
    double straight = here.to(goal.position()).getDirection();
    return DETOUR_DEGREES.stream()
        .map(degrees -> straight + Math.toRadians(degrees))
        .filter(heading -> isFree(heading, DETOUR_LENGTH + HALF_WIDTH))
        .findFirst()
        .map(heading -> new Pose(here.x, here.y, heading).ahead(DETOUR_LENGTH));
  }

  /** Casts rays along the middle and both edges of a lane that is a little wider than the robot. */
  private boolean isFree(double heading, double length) {
    for (int side = -1; side <= 1 && length > 0; side++) {
      Vector2 start = position().add(Vector2.create(side * HALF_WIDTH, heading + Math.PI / 2));
      if (warehouse.world().raycastClosest(new Ray(start, heading), length, obstacles) != null) {
        return false;
      }
    }
    return true;
  }

  private Vector2 position() {
    return warehouse.chassis().getWorldCenter();
  }
}
