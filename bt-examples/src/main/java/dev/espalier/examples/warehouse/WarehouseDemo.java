package dev.espalier.examples.warehouse;

import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import java.io.PrintStream;
import java.util.Locale;

/** Runs the mission on simulated time, and prints the tree as it changes. */
public final class WarehouseDemo {
  private WarehouseDemo() {}

  /** Runs the demo. */
  public static void main(String[] args) {
    if (run(new Simulation(), System.out) != SUCCESS) {
      throw new IllegalStateException("the robot did not fill the order");
    }
  }

  /** {@return a builder of the mission's tree, for the whole stock, on the simulation's clock} */
  public static TreeBuilder builder(Simulation simulation) {
    return Tree.builder(Mission.of(simulation.robot()))
        .set(Mission.ORDER, Warehouse.STOCK)
        .clock(simulation);
  }

  static Status run(Simulation simulation, PrintStream out) {
    return run(builder(simulation), simulation, out);
  }

  static Status run(TreeBuilder mission, Simulation simulation, PrintStream out) {
    try (Tree tree = mission.listener(new Narrator(out)).build()) {
      Status status = tree.run(Simulation.PERIOD);
      out.printf(
          Locale.ROOT,
          "%s after %.1f simulated seconds: delivered %s with %d collisions, battery at %.0f%%%n",
          status,
          simulation.nanoTime() / 1e9,
          simulation.warehouse().delivered(),
          simulation.warehouse().collisions(),
          100 * simulation.robot().battery().level());
      return status;
    }
  }
}
