package dev.espalier.examples.course;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.util.function.Consumer;

/** A battery that is good for ten metres. */
public final class Battery {
  private static final double RANGE_METRES = 10;

  private final Wheels wheels;
  private final Consumer<String> log;
  private double emptyAtMetres = RANGE_METRES;

  Battery(Wheels wheels, Consumer<String> log) {
    this.wheels = wheels;
    this.log = log;
  }

  /** Whether more than this share of the charge is left. */
  @Condition
  public boolean isAbove(double level) {
    return emptyAtMetres - wheels.metresDriven() > level * RANGE_METRES;
  }

  /** Swaps it for a full one. */
  @Action
  public void swap() {
    setLevel(1);
    log.accept("battery swapped");
  }

  void setLevel(double level) {
    emptyAtMetres = wheels.metresDriven() + level * RANGE_METRES;
  }
}
