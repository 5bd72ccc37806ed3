package dev.espalier.examples.service;

import dev.espalier.Key;
import dev.espalier.Snapshot;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Serves a round of orders and saves after each tick. Kill it at any moment and start it again: it
 * goes on from its file.
 */
public final class RestartDemo {
  static final List<Place> ORDERS =
      List.of(Place.WARD, Place.OFFICE, Place.OFFICE, Place.WARD, Place.OFFICE, Place.WARD);

  /** A real corridor outlasts the program. A simulated one has to be saved with the tree. */
  record Corridor(double metres, int reach, boolean tray, List<Place> deliveries) {}

  static final Key<Corridor> CORRIDOR = Key.of("corridor", Corridor.class);

  private RestartDemo() {}

  /** Runs the demo. The argument is the file, if not {@code target/service.snapshot}. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args.length > 0 ? args[0] : "target/service.snapshot");
    var world = new Simulation();
    try (Tree tree = start(world, file)) {
      while (world.deliveries.size() < ORDERS.size() || !world.base.isAt(Place.DOCK)) {
        tree.tick();
        world.idle(Simulation.STEP.toNanos());
        tree.blackboard().set(CORRIDOR, corridorOf(world));
        world.log.forEach(System.out::println);
        world.log.clear();
        tree.save().writeTo(file);
      }
    }
    System.out.println(
        "Delivered to " + world.deliveries + ". Delete " + file + " to start again.");
  }

  static Tree start(Simulation world, Path file) throws IOException {
    TreeBuilder builder = Tree.builder(Mission.of(world)).clock(world);
    if (Files.exists(file)) {
      Tree tree = builder.restore(Snapshot.readFrom(file)).build();
      arrange(world, tree.blackboard().get(CORRIDOR));
      return tree;
    }
    Tree tree = builder.build();
    ORDERS.forEach(order -> tree.send(Mission.ORDERS, order));
    return tree;
  }

  private static Corridor corridorOf(Simulation world) {
    return new Corridor(
        world.base.metres, world.arm.reach(), world.arm.hasTray(), List.copyOf(world.deliveries));
  }

  private static void arrange(Simulation world, Corridor corridor) {
    world.base.metres = corridor.metres();
    world.arm.restAt(corridor.reach(), corridor.tray());
    world.deliveries.addAll(corridor.deliveries());
  }
}
