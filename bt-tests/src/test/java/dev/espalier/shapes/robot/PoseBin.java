package dev.espalier.shapes.robot;

import dev.espalier.annotations.Condition;

/** Inherits nodes from a generic class and from an interface. */
public final class PoseBin extends Bin<Pose> implements Lamp {
  public int brightness;

  @Condition
  public boolean isEmpty() {
    return items.isEmpty();
  }

  @Override
  public void shine(int level) {
    brightness = level;
  }
}
