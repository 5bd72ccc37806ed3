package dev.espalier.benchmarks.nodes;

import java.util.List;
import java.util.function.Supplier;

/** One engine driving a rover through the workload of one kind of node. */
public final class NodeWorkload {
  public static final List<String> ALL =
      List.of(
          "forAtMost",
          "until",
          "rising",
          "recoverOn",
          "causeInto",
          "finallyRun",
          "urgent",
          "stopped",
          "receive",
          "chance",
          "randomFallback",
          "weighted",
          "randomSequence",
          "utility");

  private static final int CHECKED_TICKS = 100_000;

  private final Rover rover = new Rover();
  private final String workload;
  private final String engine;
  private final Supplier<Runnable> instances;
  private Runnable instance;

  /** The engine is {@code dsl}, {@code hand} or {@code gdx}. */
  public NodeWorkload(String workload, String engine) {
    this.workload = workload;
    this.engine = engine;
    instances =
        switch (engine) {
          case "dsl" -> new NodeTrees(workload, rover)::next;
          case "hand" -> () -> HandNodes.of(workload, rover);
          case "gdx" -> () -> GdxNodes.of(workload, rover);
          default -> throw new IllegalArgumentException("there is no contestant called " + engine);
        };
    instance = instances.get();
  }

  public static boolean exists(String workload, String engine) {
    return !engine.equals("gdx") || GdxNodes.WORKLOADS.contains(workload);
  }

  public void tick() {
    rover.update();
    instance.run();
  }

  /** Starts afresh on the same code, and gives the checksum of the calls that follow. */
  public long checksum() {
    instance = instances.get();
    rover.restart();
    for (int i = 0; i < CHECKED_TICKS; i++) {
      tick();
    }
    return rover.checksum();
  }

  /** Checks that Espalier makes the calls that the hand-written code makes. */
  public void verify() {
    if (engine.equals("dsl") && checksum() != new NodeWorkload(workload, "hand").checksum()) {
      throw new IllegalStateException(workload + " and its hand-written form make other calls");
    }
  }
}
