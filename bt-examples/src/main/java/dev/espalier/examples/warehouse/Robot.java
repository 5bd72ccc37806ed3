package dev.espalier.examples.warehouse;

/** The robot's parts: plain objects, which a tree in Java or in XML can be bound to. */
public record Robot(Drive drive, Camera camera, Gripper gripper, Battery battery) {
  /** {@return a robot on the chassis in a warehouse, with this share of a full charge} */
  public static Robot in(Warehouse warehouse, double charge) {
    return new Robot(
        new Drive(warehouse.chassis()),
        new Camera(warehouse),
        new Gripper(warehouse),
        new Battery(warehouse.chassis(), charge));
  }

  /** Runs the parts' own controllers, which work whether or not a tree ticks. */
  void update(double seconds) {
    if (!battery.isAbove(0)) {
      drive.stop();
    }
    drive.update(seconds);
    battery.update(seconds);
  }
}
