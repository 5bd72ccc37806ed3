package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;

/** An interface with nodes. */
public interface Lamp {
  @Action
  void shine(int percent);

  @Condition
  default boolean works() {
    return true;
  }
}
