package dev.espalier.examples.warehouse;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.tools.Viewer;
import java.util.concurrent.locks.LockSupport;

/** Runs the mission in real time, order after order until Ctrl+C, with its page in a browser. */
public final class LiveDemo {
  private LiveDemo() {}

  /** Runs the demo. */
  public static void main(String[] args) {
    Simulation simulation = new Simulation();
    try (Tree tree =
        WarehouseDemo.builder(simulation)
            .clock(new RealTime(simulation))
            .listener(Viewer.live())
            .build()) {
      while (tree.run(Simulation.PERIOD) == Status.SUCCESS) {
        simulation.warehouse().restock();
      }
      System.out.println(tree.explain());
    }
  }

  /** The system's clock, which the physics keeps up with between ticks. */
  private record RealTime(Simulation simulation, long start) implements TreeClock {
    RealTime(Simulation simulation) {
      this(simulation, System.nanoTime());
    }

    @Override
    public long nanoTime() {
      return System.nanoTime() - start;
    }

    @Override
    public void idle(long nanos) {
      long due = nanoTime() + nanos;
      simulation.idle(Math.max(0, due - simulation.nanoTime()));
      LockSupport.parkNanos(due - nanoTime());
    }
  }
}
