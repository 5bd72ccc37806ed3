package dev.espalier.examples.warehouse;

import java.util.Locale;
import org.dyn4j.geometry.Vector2;

/** A place on the floor in metres, and a heading in radians from the x axis. */
public record Pose(double x, double y, double heading) {
  Vector2 position() {
    return new Vector2(x, y);
  }

  /** The pose that lies straight ahead of this one, or behind it for a negative distance. */
  Pose ahead(double metres) {
    return new Pose(x + metres * Math.cos(heading), y + metres * Math.sin(heading), heading);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "(%.1f, %.1f)", x, y);
  }
}
