package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;

/** Static methods. */
public final class Field {
  private Field() {}

  @Condition
  public static boolean contains(Pose pose) {
    return pose.x() >= 0;
  }

  @Action
  public static Pose centre() {
    return new Pose(8, 4);
  }
}
