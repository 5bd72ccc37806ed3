package dev.espalier.examples.warehouse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.ContactListenerAdapter;

/**
 * The physics world, seen from above. It knows nothing of behavior trees.
 *
 * <pre>
 *   +---------------------------------+
 *   | bay                       bolts |
 *   |             ,---.               |
 *   | bay        ( tank )       gears |
 *   |             `---'               |
 *   | bay                       belts |
 *   |       charger                   |
 *   +---------------------------------+
 * </pre>
 */
public final class Warehouse {
  /** Where the robot starts, and where it must stand to charge. */
  public static final Pose CHARGER = new Pose(4, 1, -Math.PI / 2);

  /** Where crates are to be put down, each with the heading from which it is approached. */
  public static final List<Pose> BAYS =
      List.of(new Pose(1, 7, Math.PI), new Pose(1, 5, Math.PI), new Pose(1, 3, Math.PI));

  /** What is on the shelves, from north to south. */
  public static final List<String> STOCK = List.of("bolts", "gears", "belts");

  static final double ROBOT_RADIUS = 0.35;
  static final Vector2 TANK = new Vector2(7, 5);
  static final double TANK_RADIUS = 1;

  private static final double WIDTH = 14;
  private static final double DEPTH = 9;
  private static final double CRATE_SIZE = 0.4;

  private final World<Body> world = new World<>();
  private final Map<String, Body> crates = new LinkedHashMap<>();
  private final Body chassis;
  private int collisions;

  /** Makes a warehouse with full shelves, and the robot's chassis at the charger. */
  public Warehouse() {
    world.setGravity(World.ZERO_GRAVITY);
    world.getSettings().setAtRestDetectionEnabled(false);
    addFixed(Geometry.createRectangle(WIDTH, 0.2), WIDTH / 2, 0);
    addFixed(Geometry.createRectangle(WIDTH, 0.2), WIDTH / 2, DEPTH);
    addFixed(Geometry.createRectangle(0.2, DEPTH), 0, DEPTH / 2);
    addFixed(Geometry.createRectangle(0.2, DEPTH), WIDTH, DEPTH / 2);
    addFixed(Geometry.createCircle(TANK_RADIUS), TANK.x, TANK.y);

    chassis = addMovable(Geometry.createCircle(ROBOT_RADIUS), 200);
    chassis.rotate(CHARGER.heading());
    chassis.translate(CHARGER.position());
    for (String item : STOCK) {
      Body crate = addMovable(Geometry.createSquare(CRATE_SIZE), 5);
      crate.setLinearDamping(5);
      crate.setAngularDamping(5);
      crates.put(item, crate);
    }
    restock();
    world.addContactListener(new CollisionCounter());
  }

  /** Puts every crate back on its shelf, for another round. The gripper must be empty. */
  public void restock() {
    double y = 7;
    for (Body crate : crates.values()) {
      crate.getTransform().identity();
      crate.translate(13, y);
      y -= 2;
    }
  }

  /** {@return how often the robot has run into something} */
  public int collisions() {
    return collisions;
  }

  /** {@return the items that lie in a bay} */
  public List<String> delivered() {
    return crates.entrySet().stream()
        .filter(crate -> BAYS.stream().anyMatch(bay -> liesIn(bay, crate.getValue())))
        .map(Map.Entry::getKey)
        .toList();
  }

  boolean isFree(Pose bay) {
    return crates.values().stream().noneMatch(crate -> liesIn(bay, crate));
  }

  Optional<Body> crate(String item) {
    return Optional.ofNullable(crates.get(item));
  }

  Body chassis() {
    return chassis;
  }

  World<Body> world() {
    return world;
  }

  /** A lifted crate is a sensor: it passes over what is on the floor. */
  private static boolean liesIn(Pose bay, Body crate) {
    return !crate.getFixture(0).isSensor()
        && crate.getWorldCenter().distance(bay.position()) < CRATE_SIZE / 2;
  }

  private void addFixed(Convex shape, double x, double y) {
    Body body = new Body();
    body.addFixture(shape);
    body.setMass(MassType.INFINITE);
    body.translate(x, y);
    world.addBody(body);
  }

  private Body addMovable(Convex shape, double density) {
    Body body = new Body();
    body.addFixture(shape, density);
    body.setMass(MassType.NORMAL);
    world.addBody(body);
    return body;
  }

  private final class CollisionCounter extends ContactListenerAdapter<Body> {
    @Override
    public void begin(ContactCollisionData<Body> collision, Contact contact) {
      if (!collision.getContactConstraint().isSensor()
          && (chassis.equals(collision.getBody1()) || chassis.equals(collision.getBody2()))) {
        collisions++;
      }
    }
  }
}
