package dev.espalier.examples.service;

import dev.espalier.Tree;

/** Runs a shift in which much goes wrong, on simulated time, and prints what the robot did. */
public final class ServiceDemo {
  private ServiceDemo() {}

  /** Runs the demo. */
  public static void main(String[] args) {
    var world = new Simulation();
    try (Tree tree = Tree.builder(Mission.of(world)).clock(world).build()) {
      script(world, tree);
      tree.run(Simulation.STEP);
    }
    world.log.forEach(System.out::println);
    System.out.println(
        "Delivered to " + world.deliveries + ", with " + world.faults.size() + " faults");
  }

  private static void script(Simulation world, Tree tree) {
    event(world, 1, "an order for the ward", () -> tree.send(Mission.ORDERS, Place.WARD));
    event(world, 2, "an order for the office", () -> tree.send(Mission.ORDERS, Place.OFFICE));
    event(world, 30, "the battery runs low", () -> world.body.percent = 15);
    event(world, 130, "somebody stands in the corridor", () -> world.obstacle = 6);
    event(world, 160, "they step aside", () -> world.obstacle = Double.NaN);
    event(world, 170, "the bumper is hit", () -> world.body.bumped = true);
    event(world, 173, "the bumper is free", () -> world.body.bumped = false);
    event(world, 230, "the robot loses its bearings", () -> world.base.lost = true);
    event(world, 300, "the operator cancels", () -> tree.send(Mission.CANCELS, "Never mind"));
    world.after(299, () -> world.note(tree.blackboard().get(Mission.REMAINING) + " m to go"));
    event(world, 400, "the shift ends", tree::requestStop);
  }

  private static void event(Simulation world, int step, String what, Runnable effect) {
    world.after(
        step,
        () -> {
          world.note("* " + what);
          effect.run();
        });
  }
}
